#include "text/names.h"

#include "text/classes/common.h"

#define SHORTEST_STEM 3
#define LONGEST_ENDING 4
#define SHORTEST_SLIPPED 6

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static size_t shared_length(nhw_text a, nhw_text b) {
    size_t shared = 0;
    while (shared < a.length && shared < b.length && a.bytes[shared] == b.bytes[shared]) {
        shared++;
    }
    return shared;
}

nhw_text nhw_fold_name(nhw_text name, char *letters) {
    nhw_word word;
    size_t used = 0;
    for (size_t at = 0, length; (length = nhw_next_word(name, &at, &word, letters + used));) {
        used += length;
    }
    return (nhw_text){letters, used};
}

/* In an ending, * stands for the stem's last letter said twice. */
static bool ends_with(nhw_text word, size_t stem, const char *ending) {
    for (; *ending && stem < word.length; ending++, stem++) {
        if (word.bytes[stem] != (*ending == '*' ? word.bytes[stem - 1] : *ending)) {
            return false;
        }
    }
    return !*ending && stem == word.length;
}

bool nhw_are_forms(const nhw_catalog *catalog, nhw_text a, nhw_text b) {
    size_t shared = shared_length(a, b);
    if (shared < SHORTEST_STEM || shared + LONGEST_ENDING < a.length || shared + LONGEST_ENDING < b.length) {
        return false;
    }
    nhw_text endings = nhw_pooled_text(catalog, catalog->endings);
    const char *end = endings.bytes + endings.length;
    for (const char *one = endings.bytes, *other; one < end && (other = one + strlen(one) + 1) < end;
         one = other + strlen(other) + 1) {
        size_t stem = shared - (*one && *one == *other); /* a pair may begin with the stem's last letter */
        if ((ends_with(a, stem, one) && ends_with(b, stem, other)) ||
            (ends_with(b, stem, one) && ends_with(a, stem, other))) {
            return true;
        }
    }
    return false;
}

bool nhw_ends_as_past(const nhw_catalog *catalog, nhw_text word) {
    for (size_t length = 1; length <= LONGEST_ENDING && length + SHORTEST_STEM <= word.length; length++) {
        if (nhw_look_up(catalog, (nhw_text){word.bytes + word.length - length, length}, NHW_WORD_PAST_ENDING)) {
            return true;
        }
    }
    return false;
}

unsigned nhw_match_name(const nhw_words *words, unsigned first, unsigned end, nhw_text name) {
    size_t shared = first < end ? shared_length(name, nhw_letters(words, nhw_range_of(first, end))) : 0;
    if (!shared || shared + LONGEST_ENDING < name.length) {
        return 0;
    }
    unsigned inflected = 0;
    for (unsigned count = 1; first + count <= end; count++) {
        nhw_text said = nhw_letters(words, nhw_range_of(first, first + count));
        if (said.length == name.length && shared == name.length) {
            return count;
        }
        inflected = !inflected && nhw_are_forms(words->catalog, name, said) ? count : inflected;
        if (said.length >= shared) { /* an ending is no word of its own */
            break;
        }
    }
    return inflected;
}

bool nhw_is_slip(nhw_text a, nhw_text b) {
    nhw_text longer = a.length < b.length ? b : a, shorter = a.length < b.length ? a : b;
    if (longer.length < SHORTEST_SLIPPED || longer.length > shorter.length + 1) {
        return false;
    }
    size_t front = 0, back = 0;
    while (front < shorter.length && a.bytes[front] == b.bytes[front]) {
        front++;
    }
    while (front + back < shorter.length && a.bytes[a.length - 1 - back] == b.bytes[b.length - 1 - back]) {
        back++;
    }
    size_t differing = longer.length - front - back;
    bool is_in_number = front < longer.length && (is_digit((uint8_t)longer.bytes[front]) ||
                                                  (front < shorter.length && is_digit((uint8_t)shorter.bytes[front])));
    return front && !is_in_number &&
           (differing <= 1 || (differing == 2 && a.length == b.length && a.bytes[front] == b.bytes[front + 1] &&
                               a.bytes[front + 1] == b.bytes[front]));
}
