#include "calls/opposites.h"

#include "text/classes/calls.h"
#include "text/classes/common.h"
#include "text/classes/conversation.h"
#include "text/classes/poles.h"
#include "text/classes/scopes.h"
#include "text/names.h"

#define DIRECTIONS 3u /* the poles up and down */
#define FAINT_POLE 32 /* added to a pole's number in the lexicon */

typedef enum { UNTOLD, HINTED, IMPLIED, TOLD } strength;

typedef struct {
    strength own;
    strength opposite; /* TOLD or UNTOLD: a hint speaks against nothing */
} evidence;

static void raise_to(strength *held, strength found) {
    *held = found > *held ? found : *held;
}

/* The "on" of "on the porch", and not that of "turn on the lights". */
static bool is_preposition(const nhw_clause *clause, unsigned word) {
    const nhw_words *words = &clause->sentence->words;
    return nhw_match(words, word, NHW_WORD_PREPOSITION) && !nhw_match(words, word - 1, NHW_WORD_VERB) &&
           (nhw_match(words, word + 1, NHW_WORD_DETERMINER) || clause->marks->at[word + 1] & NHW_POINTED);
}

/* The "firing" of "abort the firing" is what the tool acts on, and asks for nothing. */
static bool is_own_noun(const nhw_clause *clause, unsigned word) {
    const nhw_words *words = &clause->sentence->words;
    return nhw_match(words, word - 1, NHW_WORD_DEFINITE) && nhw_names_tool(words, clause->tool, word);
}

/* The longest phrase at one word that has a bearing on the side. */
typedef struct {
    evidence found;
    unsigned length;
} phrase;

static void offer(phrase *best, unsigned length, strength own, strength opposite) {
    if ((own || opposite) && length >= best->length) {
        best->found = length > best->length ? (evidence){UNTOLD, UNTOLD} : best->found;
        best->length = length;
        raise_to(&best->found.own, own);
        raise_to(&best->found.opposite, opposite);
    }
}

/* Returns how many words it has used, so that the "off" of "kick off" is not weighed again. */
static unsigned weigh_word(const nhw_clause *clause, nhw_side side, unsigned word, evidence *found) {
    const nhw_words *words = &clause->sentence->words;
    phrase best = {{UNTOLD, UNTOLD}, 1};
    unsigned length;
    for (const nhw_entry *entry = NULL; (entry = nhw_next_match(words, word, NHW_WORD_POLE, entry, &length));) {
        uint32_t pole = UINT32_C(1) << (entry->value & (FAINT_POLE - 1));
        bool is_faint = entry->value >= FAINT_POLE || (length == 1 && is_preposition(clause, word));
        bool is_phrasal = nhw_names_tool(words, clause->tool, word - 1) &&
                          nhw_match(words, word + 1, NHW_WORD_ARTICLE); /* "pump out the" */
        offer(&best, length,
              !(pole & side.poles) || (entry->value >= FAINT_POLE && is_phrasal) ? UNTOLD
              : is_faint                                                         ? HINTED
                                                                                 : TOLD,
              pole & side.opposite_poles && !is_faint && !is_own_noun(clause, word) ? TOLD : UNTOLD);
    }
    for (const nhw_entry *entry = NULL; (entry = nhw_next_match(words, word, NHW_WORD_TELLING, entry, &length));) {
        strength own = !(entry->value & 1) ? IMPLIED : length == 1 && is_preposition(clause, word) ? HINTED : TOLD;
        offer(&best, length, entry->value >> 1 == side.number ? own : UNTOLD, UNTOLD);
    }
    raise_to(&found->own, best.found.own);
    raise_to(&found->opposite, best.found.own >= best.found.opposite ? UNTOLD : best.found.opposite);
    return best.length;
}

static evidence weigh(const nhw_clause *clause, nhw_side side, nhw_range range, unsigned ignored) {
    evidence found = {UNTOLD, UNTOLD};
    for (unsigned word = range.first; word < range.end;) {
        unsigned marks = clause->marks->at[word];
        marks &= marks & NHW_GUESSED && !(ignored & NHW_GUESSED) ? ~(unsigned)(NHW_ASIDE | NHW_GUESSED) : marks;
        word += marks & ignored ? 1 : weigh_word(clause, side, word, &found);
    }
    return found;
}

/* Whether the first, or else the last, of the words in `range` that bear on the side tells for it. */
static bool nearest_tells(const nhw_clause *clause, nhw_side side, nhw_range range, bool is_first, unsigned ignored) {
    evidence nearest = {UNTOLD, UNTOLD};
    for (unsigned word = range.first; word < range.end && !(is_first && (nearest.own || nearest.opposite));) {
        evidence found = {UNTOLD, UNTOLD};
        word += clause->marks->at[word] & ignored ? 1 : weigh_word(clause, side, word, &found);
        bool outranks = found.own == TOLD || found.opposite || (found.own == IMPLIED && !nearest.opposite);
        nearest = outranks ? found : nearest;
    }
    return nearest.own;
}

/* Whatever opens a clause and has an object is its verb, known or not: "and frobnicate the lamp". */
static bool has_own_verb(const nhw_clause *clause, unsigned first) {
    const nhw_words *words = &clause->sentence->words;
    unsigned verb = nhw_skip(words, first, NHW_WORD_COURTESY);
    return !nhw_match(words, verb, NHW_WORD_SMALL) && !nhw_match(words, verb, NHW_WORD_WHOLE) &&
           !(clause->marks->at[verb] & (NHW_POINTED | NHW_ASIDE) && !nhw_match(words, verb, NHW_WORD_POLE)) &&
           (nhw_match(words, verb + 1, NHW_WORD_DETERMINER) || nhw_match(words, verb + 1, NHW_WORD_PRONOUN));
}

/* One word may be another name for the tool's thing. More may be a request of their own, misheard. */
static bool is_bare(const nhw_clause *clause) {
    const nhw_words *words = &clause->sentence->words;
    unsigned unknown = 0;
    for (unsigned word = clause->words.first; word < clause->words.end; word++) {
        unknown += !(clause->marks->at[word] & (NHW_POINTED | NHW_ASIDE | NHW_UNWANTED)) &&
                   !nhw_is_within(words, word, NHW_WORD_SMALL) && !nhw_match(words, word, NHW_WORD_TOOL_NAME) &&
                   !nhw_match(words, word, NHW_WORD_VERB);
    }
    return unknown <= 1;
}

/* "Turn off the fan and the lamp" and "fan and lamp off" have one telling word for two clauses. */
static bool is_borrowed(const nhw_clause *clause, nhw_side side) {
    const nhw_words *words = &clause->sentence->words;
    nhw_range own = clause->words, before = nhw_range_of(0, own.first), after = nhw_range_of(own.end, words->count);
    bool is_echo = nhw_has(words, own, NHW_WORD_LIKEWISE);
    bool next_has_verb = has_own_verb(clause, own.end);
    return ((is_echo || (is_bare(clause) && !has_own_verb(clause, own.first))) &&
            nearest_tells(clause, side, before, false, NHW_COPIED)) ||
           (!next_has_verb && nearest_tells(clause, side, after, true, NHW_COPIED | NHW_ASIDE | NHW_UNWANTED));
}

/* Without any, the remark itself is the request: "it's too dark in the lounge". */
static bool has_wording(const nhw_clause *clause) {
    bool has_any = false;
    for (unsigned word = clause->words.first; word < clause->words.end; word++) {
        has_any |= !(clause->marks->at[word] & (NHW_ASIDE | NHW_POINTED));
    }
    return has_any;
}

/* A colour or a speed asks for "on" without saying so. */
static const nhw_argument *find_setting(const nhw_calls *calls, const nhw_member *but) {
    const nhw_call *call = nhw_latest_call(calls);
    const nhw_argument *arguments = nhw_arguments_of(calls, call), *found = NULL;
    for (const nhw_argument *one = arguments; one < arguments + call->argument_count; one++) {
        if (one->form && one->member != but && !nhw_is_empty(one->words) && !(one->member->flags & NHW_REQUIRED)) {
            found = found && found->form == NHW_FORM_NUMBER ? found : one;
        }
    }
    return found;
}

static nhw_reason judge(const nhw_clause *clause, nhw_side side, const nhw_argument *setting) {
    side.opposite_poles &= setting && setting->form == NHW_FORM_NUMBER ? ~DIRECTIONS : UINT32_MAX;
    unsigned ignored = NHW_COPIED | NHW_UNWANTED | (has_wording(clause) ? NHW_ASIDE : 0);
    evidence found = weigh(clause, side, clause->words, ignored | NHW_GUESSED);
    raise_to(&found.own, setting && side.flags & NHW_TOLD_BY_SETTING ? IMPLIED : UNTOLD);
    if (!found.own && found.opposite < TOLD) {
        found.own = weigh(clause, side, clause->words, ignored).own; /* "I'm done" only looks like a remark */
        raise_to(&found.own, is_borrowed(clause, side) ? HINTED : UNTOLD);
    }
    return found.opposite == TOLD && found.own < TOLD    ? NHW_REASON_AMBIGUOUS
           : !found.own && side.flags & NHW_HAS_OPPOSITE ? NHW_REASON_MISSING
                                                         : NHW_REASON_NONE;
}

void nhw_check_sides(const nhw_clause *clause, nhw_calls *calls) {
    const nhw_call *call = nhw_latest_call(calls);
    for (nhw_argument *one = calls->arguments + call->first_argument; one < calls->arguments + calls->argument_count;
         one++) {
        if (one->form != NHW_FORM_CHOICE || one->member->slot != NHW_SLOT_CHOICE || one->member->flags & NHW_LIST) {
            continue;
        }
        nhw_side side = nhw_choice_of(clause->catalog, one->member, one->choice)->side;
        nhw_reason reason = side.poles ? judge(clause, side, find_setting(calls, one->member)) : NHW_REASON_NONE;
        if (reason) {
            bool is_fault = reason == NHW_REASON_AMBIGUOUS || !nhw_is_empty(one->words);
            *one = (nhw_argument){one->member, one->words, .fault = is_fault ? (uint8_t)reason : 0,
                                  .check = NHW_CHECK_OPPOSITE};
        }
    }
}

/* The word after "the" or "my", where the clause opens with a verb that is not the tool's. Else 0. */
static unsigned object_of_unknown_verb(const nhw_clause *clause) {
    const nhw_words *words = &clause->sentence->words;
    unsigned verb = nhw_skip(words, clause->words.first, NHW_WORD_BEFORE_VERB);
    bool is_known = nhw_match(words, verb, NHW_WORD_PLAIN_WORDING) || nhw_match(words, verb, NHW_WORD_VERB) ||
                    nhw_match(words, verb, NHW_WORD_POLE) || nhw_match(words, verb, NHW_WORD_WHOLE) ||
                    nhw_has_value(words, verb, NHW_WORD_TOOL_WORDING, (int)(clause->tool - words->catalog->tools));
    bool is_verb = verb < clause->words.end && !(clause->marks->at[verb] & (NHW_POINTED | NHW_ASIDE)) &&
                   nhw_match(words, verb + 1, NHW_WORD_DEFINITE) && !nhw_follows(words, verb + 1, NHW_GAP_PAUSE);
    return is_verb && !is_known ? verb + 2 : 0;
}

nhw_reason nhw_check_tool_side(const nhw_clause *clause, const nhw_calls *calls) {
    nhw_side side = clause->tool->side; /* "a swim" can only start one, but "review my swim" has a verb of its own */
    side.flags |= object_of_unknown_verb(clause) ? NHW_HAS_OPPOSITE : 0;
    return side.poles ? judge(clause, side, find_setting(calls, NULL)) : NHW_REASON_NONE;
}

/* The values of the class `undoing` that fit the word, if it is the clause's verb or follows the tool's own noun. */
static unsigned undoing_at(const nhw_clause *clause, unsigned word, bool has_verb) {
    const nhw_words *words = &clause->sentence->words;
    int kinds = 0;
    unsigned object = word + nhw_match_value(words, word, NHW_WORD_UNDOING, &kinds);
    if (nhw_match(words, word, NHW_WORD_SWITCHED_OFF)) {
        return nhw_names_tool(words, clause->tool, word - 1) && !nhw_match(words, word - 1, NHW_WORD_VERB);
    }
    bool has_object = !nhw_follows(words, object, NHW_GAP_PAUSE) && !nhw_match(words, object, NHW_WORD_PRONOUN);
    return !has_verb && has_object && !nhw_match(words, word - 1, NHW_WORD_DETERMINER) ? (unsigned)kinds : 0;
}

bool nhw_is_undoing(const nhw_clause *clause) {
    const nhw_words *words = &clause->sentence->words;
    bool has_verb = false;
    unsigned object = object_of_unknown_verb(clause); /* "amend my note about X" is about one that is already there */
    if (object && nhw_names_tool(words, clause->tool, object) && clause->kind == NHW_CLAUSE_REQUEST &&
        !(clause->tool->flags & NHW_DELETES) && nhw_is_marked(clause->marks, clause->words, NHW_COPIED)) {
        return true;
    }
    for (unsigned word = clause->words.first; word < clause->words.end && clause->kind == NHW_CLAUSE_REQUEST; word++) {
        if (clause->marks->at[word] & (NHW_POINTED | NHW_ASIDE | NHW_UNWANTED)) {
            continue;
        }
        unsigned kinds = undoing_at(clause, word, has_verb);
        if (kinds && !(kinds * NHW_STOPS & clause->tool->flags)) {
            return true;
        }
        has_verb |= nhw_match(words, word, NHW_WORD_VERB) || nhw_names_tool(words, clause->tool, word);
    }
    return false;
}
