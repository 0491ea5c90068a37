#include "calls/talk.h"

#include "text/classes/scopes.h"
#include "text/names.h"

#define LONGEST_LISTENER 3 /* words between "tell" and "to" */
#define SHORTEST_VERB 3    /* letters */

/* "Why did the blinds close", "should I start it". An aside that ends with its opening words is no remark. */
static bool asks_about(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    unsigned length = nhw_match(words, first, NHW_WORD_ASKING_ABOUT);
    bool is_remark = (clause->marks->at[first + length] & (NHW_ASIDE | NHW_GUESSED)) == NHW_ASIDE;
    return length && !is_remark && !nhw_match(words, first, NHW_WORD_SUGGESTION);
}

/* "Tell Pat to start it", but not "tell the vacuum to dock", where the model takes the listener for no aside. */
static bool is_relayed(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    bool is_relaying = nhw_match(words, first, NHW_WORD_RELAYING);
    for (unsigned word = first + 1; is_relaying && word <= first + LONGEST_LISTENER && word < clause->words.end;
         word++) {
        is_relaying = clause->marks->at[word] & NHW_ASIDE && !nhw_match(words, word, NHW_WORD_DETERMINER) &&
                      !nhw_match(words, word, NHW_WORD_PRONOUN);
        if (is_relaying && nhw_match(words, word + 1, NHW_WORD_RELAYED_VERB_LEAD)) {
            return true;
        }
    }
    return false;
}

/* "The study fan is on high", "it's 19 degrees in here": the values follow at once, and no command does. */
static bool only_states(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    nhw_range rest = nhw_range_of(first, clause->words.end);
    unsigned copula = nhw_find(words, rest, NHW_WORD_COPULA);
    unsigned value = copula + nhw_match(words, copula, NHW_WORD_COPULA);
    bool has_thing = copula == first || nhw_match(words, first, NHW_WORD_SUBJECT);
    /* Straight after the copula, a verb such as "open" is a state. */
    if (copula == rest.end || !has_thing || nhw_has(words, nhw_range_of(first, copula), NHW_WORD_VERB) ||
        nhw_has(words, nhw_range_of(value + (value < rest.end), rest.end), NHW_WORD_VERB) ||
        nhw_has(words, rest, NHW_WORD_LONGING)) {
        return false;
    }
    value += !(clause->marks->at[value] & NHW_POINTED) && nhw_match(words, value, NHW_WORD_PREPOSITION);
    unsigned end = value;
    while (end < rest.end && clause->marks->at[end] & (NHW_POINTED | NHW_VALUE)) {
        end++;
    }
    bool is_thing = copula == first || nhw_names_tool(words, clause->tool, copula - 1);
    return is_thing && end > value && !nhw_is_marked(clause->marks, nhw_range_of(end, rest.end), NHW_POINTED) &&
           !nhw_has(words, nhw_range_of(end, rest.end), NHW_WORD_TOOL_NAME);
}

/* "Played" does. The "called" of "the song called Help" does not. */
static bool inflects_verb(const nhw_words *words, unsigned word) {
    nhw_text stem = nhw_word_at(words, word);
    while (stem.length > SHORTEST_VERB) {
        stem.length--;
        if (nhw_look_up(words->catalog, stem, NHW_WORD_VERB)) {
            return true;
        }
    }
    return false;
}

/* "Pat preheated the", "she put the", "the cleaner set the". */
static bool is_past_verb(const nhw_clause *clause, unsigned first, unsigned word) {
    const nhw_words *words = &clause->sentence->words;
    bool has_object = nhw_match(words, word + 1, NHW_WORD_DEFINITE) ||
                      (clause->marks->at[word + 1] & NHW_COPIED && inflects_verb(words, word));
    bool has_subject = nhw_match(words, word - 1, NHW_WORD_SOMEONE_ELSE) ||
                       (word == first + 2 && nhw_match(words, first, NHW_WORD_DEFINITE) &&
                        !(clause->marks->at[word - 1] & NHW_POINTED) && !nhw_match(words, word - 1, NHW_WORD_SMALL));
    return has_object && !(clause->marks->at[word] & (NHW_ASIDE | NHW_POINTED)) &&
           (nhw_match(words, word, NHW_WORD_SAME_IN_PAST) ? has_subject
                                                          : nhw_ends_as_past(words->catalog, nhw_word_at(words, word)));
}

/* What someone else did, with no word before or after it that could ask for something. */
static bool reports_deed(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    unsigned verb = first + 1;
    while (verb < clause->words.end && !is_past_verb(clause, first, verb)) {
        verb++;
    }
    bool is_report = verb < clause->words.end;
    for (unsigned word = first; is_report && word < clause->words.end; word++) {
        bool may_ask = nhw_match(words, word, NHW_WORD_VERB) || nhw_match(words, word, NHW_WORD_LONGING) ||
                       nhw_match(words, word, word < verb ? NHW_WORD_TOOL_NAME : NHW_WORD_OBJECT_PRONOUN) ||
                       (word < verb && nhw_match(words, word, NHW_WORD_SPEAKER_OR_LISTENER));
        bool is_object = clause->marks->at[word] & (NHW_POINTED | NHW_VALUE | NHW_ASIDE) ||
                         nhw_match(words, word, NHW_WORD_SMALL) || nhw_match(words, word, NHW_WORD_PARTICLE) ||
                         nhw_names_tool(words, clause->tool, word);
        is_report = word == verb || clause->marks->at[word] & NHW_COPIED || (!may_ask && (word < verb || is_object));
    }
    return is_report;
}

static bool has_pause(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    for (unsigned word = first + 1; nhw_skip(words, word, NHW_WORD_COURTESY) < clause->words.end; word++) {
        if (nhw_follows(words, word, NHW_GAP_PAUSE) || nhw_match(words, word, NHW_WORD_CONCLUSION)) {
            return true;
        }
    }
    return false;
}

bool nhw_is_only_talk(const nhw_clause *clause) {
    const nhw_words *words = &clause->sentence->words;
    unsigned first = clause->words.first;
    if (!nhw_match(words, first, NHW_WORD_THANKING)) {
        first = nhw_skip(words, first, NHW_WORD_COURTESY);
    }
    if (clause->job->has_assumed_tool || has_pause(clause, first)) {
        return false;
    }
    if (!(clause->tool->flags & NHW_RECORDS) && reports_deed(clause, first)) {
        return true;
    }
    if (!(clause->tool->flags & NHW_ONLY_ACTS)) {
        return false;
    }
    bool is_thanks = nhw_match(words, first, NHW_WORD_THANKING) && !nhw_has(words, clause->words, NHW_WORD_VERB);
    return is_thanks || asks_about(clause, first) || is_relayed(clause, first) || only_states(clause, first);
}
