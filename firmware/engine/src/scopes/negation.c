/* This backs up a model, so it knows only the plain kinds of negation and leaves the rest. */
#include "scopes/markers.h"
#include "text/names.h"

static bool starts_clause(const nhw_marks *marks, const nhw_words *words, unsigned word) {
    if (!word || marks->at[word] & NHW_PART_START || nhw_follows(words, word, NHW_GAP_PAUSE)) {
        return true;
    }
    bool follows_name = word == 2 && nhw_match(words, 0, NHW_WORD_WAKE_WORD); /* "hey assistant don't" */
    return !nhw_match(words, word - 2, NHW_WORD_SUBORDINATOR) &&
           (nhw_match_before(words, word, NHW_WORD_CLAUSE_OPENER) || follows_name);
}

/* The verb that a prohibition at `word` forbids, or `word` if none begins there. */
static unsigned forbidden_verb(const nhw_marks *marks, const nhw_words *words, unsigned word) {
    unsigned length = nhw_match(words, word, NHW_WORD_EMBEDDED_PROHIBITION);
    if (!length && (length = nhw_match(words, word, NHW_WORD_PROHIBITION)) && !starts_clause(marks, words, word)) {
        return word;
    }
    if (!length || marks->at[word] & NHW_POINTED || nhw_match(words, word + length - 1, NHW_WORD_TOOL_NAME)) {
        return word; /* "do not disturb" may be a value or a tool */
    }
    unsigned verb = nhw_skip(words, word + length, NHW_WORD_EMPHASIS);
    bool is_cut_off = verb == words->count || (verb == word + length && nhw_follows(words, verb, NHW_GAP_PAUSE));
    return is_cut_off || nhw_match(words, verb, NHW_WORD_UNFORBIDDEN) ? word : verb;
}

/* A transcript has no commas, so a second verb starts a new request too: "don't play this skip it". */
static bool is_second_verb(const nhw_words *words, unsigned word) {
    if (nhw_match(words, word, NHW_WORD_VERB)) {
        return !nhw_match(words, word - 1, NHW_WORD_DETERMINER) && !nhw_match(words, word - 1, NHW_WORD_PREPOSITION) &&
               !nhw_match(words, word - 1, NHW_WORD_OR);
    }
    return nhw_match(words, word + 1, NHW_WORD_OBJECT_PRONOUN) && !nhw_match(words, word, NHW_WORD_PREPOSITION) &&
           !nhw_match(words, word, NHW_WORD_PARTICLE);
}

/* The word after "go and", "try and" or "go ahead and", where a verb with no object only leads on to another. Else 0.
 */
static unsigned led_on_verb(const nhw_marks *marks, const nhw_words *words, unsigned verb) {
    unsigned between = verb + 1;
    bool is_object = nhw_match(words, between, NHW_WORD_PRONOUN) || nhw_match(words, between, NHW_WORD_TOOL_NAME) ||
                     marks->at[between] & NHW_POINTED;
    unsigned joint = between + !(is_object || nhw_match(words, between, NHW_WORD_AND));
    bool leads_on = joint + 1 < words->count && nhw_match(words, joint, NHW_WORD_AND) &&
                    !nhw_match(words, verb, NHW_WORD_TOOL_NAME) && !nhw_follows(words, joint, NHW_GAP_PAUSE);
    return leads_on ? joint + 1 : 0;
}

static bool ends_scope(const nhw_marks *marks, const nhw_words *words, unsigned verb, unsigned word) {
    if (marks->at[word] & NHW_PART_START) {
        return true;
    }
    if (marks->at[word] & NHW_COPIED || nhw_match(words, word, NHW_WORD_FILLER) ||
        nhw_match(words, word - 1, NHW_WORD_FILLER)) {
        return false;
    }
    return nhw_follows(words, word, NHW_GAP_PAUSE) ||
           (nhw_match(words, word, NHW_WORD_TURNING_POINT) && !nhw_match(words, word, NHW_WORD_NOT_YET)) ||
           (nhw_match(words, word, NHW_WORD_AND) && !nhw_match(words, word + 1, NHW_WORD_DETERMINER)) ||
           (word > verb + 1 && is_second_verb(words, word));
}

/* "Never mind" at the end takes back the request before it. */
static void mark_withdrawal(nhw_marks *marks, const nhw_words *words) {
    unsigned phrase = words->count - nhw_match_before(words, words->count, NHW_WORD_WITHDRAWAL);
    int stands_alone = 0;
    if (phrase < 2 || !nhw_match_value(words, phrase, NHW_WORD_WITHDRAWAL, &stands_alone) ||
        marks->at[phrase] & NHW_COPIED || nhw_match(words, phrase, NHW_WORD_TOOL_NAME) ||
        !(stands_alone || nhw_match(words, phrase - 1, NHW_WORD_SECOND_THOUGHT))) {
        return;
    }
    unsigned first = phrase - 1;
    while (first && nhw_match(words, first, NHW_WORD_CLAUSE_OPENER)) {
        first--;
    }
    while (first && !(marks->at[first] & NHW_PART_START) &&
           (marks->at[first] & NHW_COPIED || !nhw_match(words, first, NHW_WORD_AND) ||
            !nhw_match(words, first + 1, NHW_WORD_VERB))) {
        first--;
    }
    nhw_mark(marks, nhw_range_of(first, words->count), NHW_NEGATED);
}

/* "Don't wake me tomorrow" asks to skip an alarm, where the product has shown so. "Don't skip it" does not. */
static bool asks_for_tool(const nhw_words *words, const nhw_proposal *proposal, unsigned verb) {
    for (const nhw_part *part = proposal->parts; part < proposal->parts + proposal->part_count; part++) {
        if (part->tool != NHW_NO_TOOL && !part->negated && nhw_holds(nhw_words_in(words, part->span), verb)) {
            const nhw_tool *tool = &words->catalog->tools[part->tool];
            return tool->flags & NHW_TAKES_NEGATIONS && !nhw_names_tool(words, tool, verb);
        }
    }
    return false;
}

void nhw_mark_negations(nhw_marks *marks, const nhw_words *words, const nhw_proposal *proposal) {
    for (unsigned word = 0, end; word < words->count; word = end) {
        unsigned verb = forbidden_verb(marks, words, word);
        verb = verb > word && asks_for_tool(words, proposal, verb) ? word : verb;
        unsigned led_on = verb > word && verb + 2 < words->count ? led_on_verb(marks, words, verb) : 0;
        verb = led_on ? led_on : verb;
        for (end = verb + 1; verb > word && end < words->count && !ends_scope(marks, words, verb, end);) {
            end++;
        }
        nhw_mark(marks, nhw_range_of(word, end), verb > word ? NHW_NEGATED : 0);
    }
    mark_withdrawal(marks, words);
}
