#include "text/measure.h"

#include "text/classes/times.h"
#include "text/digits.h"
#include "text/number_words.h"

bool nhw_read_unit(nhw_scan *scan, unsigned wanted, bool is_partitive, nhw_quantity *found) {
    nhw_scan next = *scan;
    bool is_more = false;
    if (is_partitive) {
        nhw_accept(&next, NHW_WORD_OF);
        nhw_accept(&next, NHW_WORD_A_OR_AN);
    }
    for (int adds; nhw_take_value(&next, NHW_WORD_SIZE, &adds);) {
        is_more |= adds;
    }
    nhw_said_unit said = nhw_unit_at(&next, wanted);
    nhw_scan after = nhw_scan_after(&next, said.length);
    /* The sign in "2 $5 coffees" belongs to the 5. */
    if (!said.length ||
        (nhw_is_at(&next, NHW_SYMBOL) && nhw_gap(&next) && !nhw_gap(&after) && nhw_is_at(&after, NHW_DIGITS))) {
        return false;
    }
    found->unit = said.unit;
    found->is_more |= is_more;
    found->is_attributive = said.is_singular && nhw_is_at(&after, NHW_LETTERS) &&
                            !nhw_peek(&after, NHW_WORD_PREPOSITION, NULL) && !nhw_peek(&after, NHW_WORD_COURTESY, NULL);
    *scan = after;
    return true;
}

/* With no article: "hour and a half", "for the next hour". */
static bool read_lone_unit(nhw_scan *scan, unsigned wanted, nhw_quantity *found) {
    nhw_said_unit said = nhw_unit_at(scan, wanted);
    if (!said.is_singular) {
        return false;
    }
    nhw_scan after = nhw_scan_after(scan, said.length), next = after;
    nhw_ratio fraction;
    if (!nhw_read_added_fraction(&next, &fraction) &&
        !(nhw_comes_after(scan, NHW_WORD_LEAN) && nhw_comes_after(scan, NHW_WORD_LEAD))) {
        return false;
    }
    found->unit = said.unit;
    *scan = after;
    return true;
}

static bool read_article(nhw_scan *scan, unsigned wanted, nhw_quantity *found) {
    nhw_scan next = *scan;
    nhw_range pointed = scan->listener->pointed;
    if (!nhw_accept(&next, NHW_WORD_A_OR_AN) || !nhw_is_at(&next, NHW_LETTERS)) {
        return false;
    }
    bool is_pointed = pointed.first == scan->at && pointed.end == next.end && !wanted;
    if (!nhw_read_unit(&next, wanted, false, found) && !nhw_accept(&next, NHW_WORD_NOTCH) && !is_pointed) {
        return false;
    }
    found->is_article = true;
    found->is_more |= !nhw_peek(scan, NHW_WORD_ARTICLE, NULL);
    *scan = next;
    return true;
}

/* "1:30:00" is hours, minutes and seconds. "1:30" needs its unit: "1:30 minutes". */
static bool read_stopwatch(nhw_scan *scan, nhw_quantity *found) {
    nhw_groups groups = nhw_groups_at(scan);
    if (groups.mark != ':' || groups.widths[1] != 2 || groups.values[1] >= 60 || groups.values[2] >= 60) {
        return false;
    }
    nhw_scan next = nhw_scan_after(scan, 1);
    nhw_quantity read = *found;
    if (!nhw_read_unit(&next, NHW_TIME, false, &read) && groups.count == 3) {
        for (unsigned index = 1; (read.unit = nhw_unit_of(scan->listener->words->catalog, index)).index; index++) {
            if (read.unit.dimension == NHW_TIME && read.unit.factor_top == NHW_HOUR) {
                break;
            }
        }
    }
    if (read.unit.dimension != NHW_TIME || !read.unit.minor) {
        return false;
    }
    read.value = nhw_ratio_of((groups.values[0] * 60 + groups.values[1]) * 60 + groups.values[2], NHW_HOUR);
    read.is_compound = true;
    *found = read;
    *scan = next;
    return true;
}

bool nhw_read_measure(nhw_scan *scan, unsigned wanted, nhw_quantity *found) {
    nhw_numeral number;
    *found = (nhw_quantity){.value = nhw_whole(1)};
    if (wanted == NHW_TIME && read_stopwatch(scan, found)) {
        return true;
    }
    if (!nhw_read_numeral(scan, &number)) {
        return read_article(scan, wanted, found) || read_lone_unit(scan, wanted, found);
    }
    found->value = number.value;
    found->form = (uint8_t)number.form;
    bool is_partitive = number.value.bottom > 1 || nhw_comes_after(scan, NHW_WORD_COUPLE);
    nhw_accept(scan, NHW_WORD_ROUGHLY_AFTER);
    if (number.form != NHW_ORDINAL) {
        nhw_read_unit(scan, wanted, is_partitive && (number.form == NHW_FRACTION || nhw_peek(scan, NHW_WORD_OF, NULL)),
                      found);
    }
    return true;
}

/* A small bare number before another word more often counts that word: "for 5 minutes and 2 eggs". */
static bool is_bare_part(const nhw_scan *first, const nhw_scan *after, const nhw_unit *major,
                         const nhw_quantity *part) {
    nhw_unit minor = nhw_unit_of(first->listener->words->catalog, major->minor);
    int digits;
    bool splits_a_cent = major->dimension == NHW_MONEY && part->value.bottom > 1;
    if (!minor.index || part->is_article || part->form != NHW_PLAIN_NUMBER || splits_a_cent ||
        !nhw_ratio_is_less(part->value, nhw_unit_ratio(major, &minor))) {
        return false;
    }
    bool is_size = major->dimension == NHW_LENGTH || major->dimension == NHW_MASS;
    bool is_marked = !nhw_gap(first) || nhw_peek_digits(first, &digits) == 2 || nhw_peek(first, NHW_WORD_OH, NULL);
    return !nhw_is_at(after, NHW_LETTERS) || is_marked || part->value.top >= 10 || part->value.top == 5 ||
           (is_size && !nhw_comes_after(first, NHW_WORD_AND));
}

/* "and a second timer" */
static bool names_another_thing(nhw_scan scan) {
    return nhw_accept(&scan, NHW_WORD_AND) && nhw_accept(&scan, NHW_WORD_A_OR_AN) &&
           nhw_accept(&scan, NHW_WORD_ORDINAL) && nhw_is_at(&scan, NHW_LETTERS) && !nhw_peek(&scan, NHW_WORD_OF, NULL);
}

static bool read_part(nhw_scan *scan, unsigned dimension, nhw_quantity *part) {
    int digits;
    if (!nhw_peek(scan, NHW_WORD_OH, NULL) || !nhw_read_small(scan, true, &digits, NULL)) {
        return nhw_read_measure(scan, dimension, part);
    }
    *part = (nhw_quantity){.value = nhw_whole(digits)};
    nhw_read_unit(scan, dimension, false, part);
    return true;
}

/* One lesser part after a measure in `*last`, as an amount of that unit, which it then replaces. */
static bool read_lesser_part(nhw_scan *scan, nhw_unit *last, nhw_ratio *amount) {
    const nhw_unit major = *last;
    nhw_scan next = *scan;
    nhw_quantity part = {.is_more = false};
    if (nhw_read_added_fraction(&next, amount) && !nhw_read_unit(&next, major.dimension, true, &part)) {
        *scan = next;
        return true;
    }
    next = *scan;
    bool has_pause = nhw_take_comma(&next) || nhw_take_abbreviation_point(&next);
    bool is_taken_away = nhw_accept(&next, NHW_WORD_MINUS);
    bool has_and = nhw_accept(&next, NHW_WORD_AND) || nhw_accept(&next, NHW_WORD_PLUS);
    const nhw_scan first = next;
    if (names_another_thing(*scan) || (nhw_peek(&first, NHW_WORD_A_OR_AN, NULL) && !has_and) ||
        !read_part(&next, major.dimension, &part)) {
        return false;
    }
    if (!part.unit.index && !has_pause && !is_taken_away && is_bare_part(&first, &next, &major, &part)) {
        part.unit = nhw_unit_of(scan->listener->words->catalog, major.minor);
    }
    if (part.unit.dimension != major.dimension || major.dimension == NHW_TEMPERATURE ||
        (part.unit.system != major.system && (major.dimension != NHW_MONEY || part.unit.system))) {
        return false;
    }
    nhw_ratio share = nhw_unit_ratio(&part.unit, &major);
    *amount = nhw_ratio_product(part.value, share);
    /* "An hour, 90 minutes" is a second thought. */
    if (share.top >= share.bottom || (amount->bottom && amount->top >= amount->bottom && !has_and)) {
        return false;
    }
    *amount = is_taken_away ? nhw_negated(*amount) : *amount;
    *last = part.unit;
    *scan = next;
    return true;
}

void nhw_add_lesser_parts(nhw_scan *scan, nhw_quantity *whole) {
    nhw_unit last = whole->unit;
    for (bool may_go_on = whole->value.bottom == 1; may_go_on;) {
        const nhw_unit major = last;
        nhw_ratio amount;
        if (!read_lesser_part(scan, &last, &amount)) {
            return;
        }
        whole->value = nhw_ratio_sum(whole->value, nhw_ratio_product(amount, nhw_unit_ratio(&major, &whole->unit)));
        whole->is_compound = true;
        may_go_on = last.index != major.index;
    }
}
