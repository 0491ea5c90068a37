/* One request, stage by stage: text, model, scopes, values and calls, then the grammar. */
#include "interface/engine.h"

#include "base/proposal.h"
#include "calls/assemble.h"
#include "calls/write.h"
#include "context/request.h"
#include "needle_hw_trace.h"
#include "text/classes/common.h"
#include "text/classes/poles.h"
#include "text/classes/scopes.h"
#include "text/repair.h"

static nhw_reason reason_for(nhw_status status) {
    switch (status) {
    case NHW_BAD_REQUEST:
        return NHW_REASON_BAD_REQUEST;
    case NHW_TOO_LONG:
        return NHW_REASON_TOO_LONG;
    case NHW_TRUNCATED:
        return NHW_REASON_TRUNCATED;
    case NHW_DEADLINE:
        return NHW_REASON_DEADLINE;
    case NHW_NOT_READY:
        return NHW_REASON_NOT_READY;
    default:
        return NHW_REASON_INTERNAL;
    }
}

static nhw_outcome outcome_for(nhw_reason reason) {
    switch (reason) {
    case NHW_REASON_NONE:
        return NHW_CALL;
    case NHW_REASON_IRRELEVANT:
    case NHW_REASON_MISSING:
    case NHW_REASON_INVALID:
    case NHW_REASON_NEGATION:
    case NHW_REASON_UNSUPPORTED:
    case NHW_REASON_DISABLED:
        return NHW_REFUSE;
    case NHW_REASON_LOW_CONFIDENCE:
    case NHW_REASON_DEADLINE:
    case NHW_REASON_AMBIGUOUS:
    case NHW_REASON_CONFIRM:
        return NHW_ASK;
    default:
        return NHW_ERROR;
    }
}

static nhw_reply reply_for(nhw_reason reason) {
    return (nhw_reply){.outcome = outcome_for(reason),
                       .reason = reason,
                       .calls = {"[]", 2},
                       .tool = {"", 0},
                       .field = {"", 0},
                       .words = {"", 0},
                       .pending = {"", 0}};
}

static nhw_engine *engine_of(nhw_turn *turn) {
    return (nhw_engine *)turn;
}

/* The text stage, on the query itself if `retelling` is NULL. False if there are too many words or mentions. */
static bool read_text(nhw_engine *engine, const nhw_retelling *retelling) {
    nhw_sentence *sentence = &engine->sentence;
    nhw_text text = retelling ? nhw_retold(retelling) : engine->turn.request->query;
    sentence->retelling = retelling;
    bool fits = nhw_split_words(&sentence->words, &engine->catalog, text);
    return nhw_find_mentions(&sentence->mentions, &sentence->words, engine->turn.job) && fits;
}

/* Returns how many words it has repaired. */
static unsigned repair(nhw_engine *engine, nhw_retelling *retelling, bool doubts_real_words) {
    nhw_ear ear = {engine->product->operations->knows_word, nhw_scratch_of(engine), doubts_real_words};
    if (engine->sentence.retelling) {
        read_text(engine, NULL);
    }
    return ear.knows_word ? nhw_repair(retelling, &engine->sentence.words, &ear, engine->turn.job) : 0;
}

static nhw_status ask_model(nhw_engine *engine, nhw_job job, nhw_hearing hearing) {
    const nhw_model_operations *model = engine->product->operations;
    nhw_proposal *proposal = memset(&engine->proposal, 0, sizeof engine->proposal);
    job.query = nhw_retold(hearing.retelling);
    nhw_job_stage(&job, NHW_STAGE_OTHER);
    nhw_status status = model->propose(nhw_scratch_of(engine), &job, proposal);
    nhw_job_stage(&job, NHW_STAGE_GUARDS);
    if (status != NHW_OK || proposal->text.length) {
        return status == NHW_OK ? model->point(&job, &engine->sentence, proposal) : status;
    }
    if (!nhw_is_sound_proposal(proposal, &engine->catalog, job.query.length)) {
        return NHW_BAD_MODEL;
    }
    if (hearing.is_for_model_only) {
        nhw_point_at_query(hearing.retelling, proposal);
    }
    return NHW_OK;
}

static nhw_verdict hear(nhw_turn *turn, nhw_hearing hearing) {
    nhw_engine *engine = engine_of(turn);
    nhw_job job = *turn->job;
    job.crowded = hearing.crowded;
    job.has_assumed_tool = hearing.assumed_tool;
    job.assumed_tool = hearing.assumed_tool ? (uint16_t)(hearing.assumed_tool - engine->catalog.tools) : 0;
    nhw_clear_calls(&engine->calls);
    turn->has_confidence = turn->is_unsure = false;

    if (!hearing.retelling) {
        nhw_start_retelling(hearing.retelling = &engine->retelling, job.query);
    }
    if (!hearing.is_for_model_only) {
        repair(engine, hearing.retelling, false);
    }
    const nhw_retelling *read = hearing.is_for_model_only || !hearing.retelling->count ? NULL : hearing.retelling;
    nhw_status status = (!read && !engine->sentence.retelling) || read_text(engine, read) ? NHW_OK : NHW_TOO_LONG;

    if (hearing.proposal) {
        memmove(&engine->proposal, hearing.proposal, sizeof engine->proposal);
    } else if (status == NHW_OK) {
        status = ask_model(engine, job, hearing);
    }
    if (status != NHW_OK) {
        memset(&engine->proposal, 0, sizeof engine->proposal);
    }
    turn->has_confidence = engine->proposal.has_confidence;
    turn->confidence = engine->proposal.confidence;
    turn->is_unsure = turn->has_confidence && !(turn->confidence >= turn->min_confidence);

    if (status == NHW_DEADLINE) {
        return (nhw_verdict){.reason = NHW_REASON_DEADLINE};
    }
    nhw_mark_scopes(&engine->marks, &engine->sentence, &engine->proposal);
    nhw_clause sentence = {&engine->catalog,  turn->request,  &job,
                           &engine->sentence, &engine->marks, .context = turn->context};
    return status == NHW_OK ? nhw_assemble_calls(&engine->calls, &sentence, &engine->proposal, engine->slots)
                            : (nhw_verdict){.reason = reason_for(status)};
}

static nhw_verdict write(nhw_turn *turn) {
    const nhw_request *request = turn->request;
    nhw_blob grammar = turn->job->product->grammar;
    nhw_writer writer;
    /* With no list the grammar would hide a tool that takes an item, and the refusal could not name the field. */
    nhw_writer_start(&writer, turn->text, grammar, request->item_count ? request->items : turn->job->items,
                     request->item_count ? request->item_count : turn->job->item_count);
    nhw_verdict verdict = nhw_write_calls(&writer, turn->catalog, turn->calls);
    turn->length = writer.length;
    bool has_json = false;
    for (unsigned i = 0; i < turn->calls->argument_count; i++) {
        has_json |= turn->calls->arguments[i].form == NHW_FORM_JSON;
    }
    if (!verdict.reason && has_json && !request->item_count) { /* it might hold the stand-in's id */
        nhw_cursor_start(&writer.cursor, grammar, NHW_ALL_TOOLS, NULL, 0);
        bool is_admitted = nhw_cursor_feed(&writer.cursor, turn->text, turn->length) == turn->length;
        return (nhw_verdict){is_admitted ? NHW_REASON_NONE : NHW_REASON_INVALID, .check = NHW_CHECK_SCHEMA};
    }
    return verdict;
}

static nhw_verdict answer_once(nhw_turn *turn, nhw_hearing hearing) {
    nhw_verdict heard = hear(turn, hearing);
    nhw_verdict written = heard.reason ? heard : write(turn);
    if (!written.reason && turn->is_unsure) {
        return (nhw_verdict){NHW_REASON_LOW_CONFIDENCE, .check = NHW_CHECK_CONFIDENCE};
    }
    return written.reason ? written : heard;
}

/* Whether a whole prohibition ends at a pause before `word`. It does not in "don't on any account, heat it", "don't
 * try to, heat it" or "don't stir it, heat it or serve it". */
static bool is_set_off(const nhw_engine *engine, unsigned word) {
    const nhw_words *words = &engine->sentence.words;
    unsigned first = word;
    while (first && engine->marks.at[first - 1] & NHW_NEGATED) {
        first--;
    }
    unsigned verb = first + nhw_match(words, first, NHW_WORD_PROHIBITION);
    bool leads_on = nhw_match(words, word - 1, NHW_WORD_AND) || (nhw_match(words, word - 1, NHW_WORD_PREPOSITION) &&
                                                                 !nhw_match(words, word - 1, NHW_WORD_PARTICLE));
    bool has_verb = nhw_match(words, verb, NHW_WORD_VERB) || nhw_match(words, verb, NHW_WORD_TOOL_NAME);
    return nhw_follows(words, word, NHW_GAP_PAUSE) && verb + 1 < word && has_verb && !leads_on &&
           !nhw_has(words, nhw_range_of(word, words->count), NHW_WORD_NOR);
}

/* Keeps only the second half of "don't skip this, just turn it down" or "don't dim the lights, switch them off". False
 * for a query of any other shape. */
static bool retell_after_negation(nhw_engine *engine, nhw_retelling *retelling) {
    const nhw_words *words = &engine->sentence.words;
    unsigned rest = words->count;
    while (rest && !(engine->marks.at[rest - 1] & NHW_NEGATED)) {
        rest--;
    }
    unsigned request = nhw_skip(words, rest, NHW_WORD_CONTRAST);
    bool is_other_verb = (is_set_off(engine, request) || nhw_match(words, request + 1, NHW_WORD_OBJECT_PRONOUN)) &&
                         !nhw_match(words, request, NHW_WORD_UNFORBIDDEN) &&
                         (nhw_match(words, request, NHW_WORD_VERB) || nhw_match(words, request, NHW_WORD_POLE));
    if (!rest || request == words->count ||
        (request == rest && !is_other_verb && !nhw_match(words, words->count - 1, NHW_WORD_CONTRAST))) {
        return false;
    }
    nhw_text kept = nhw_as_said(&engine->sentence, words->at[request].span), query = engine->turn.request->query;
    nhw_start_retelling(retelling, query);
    return nhw_replace(retelling, (nhw_span){0, (uint16_t)(kept.bytes - query.bytes)}, (nhw_text){"", 0});
}

/* Finds the clause in which a request was lost. A model that writes its calls has no clauses to split. */
static bool find_crowded(const nhw_engine *engine, nhw_range lost, nhw_span *crowded) {
    const nhw_proposal *proposal = &engine->proposal;
    for (unsigned i = 0; i < proposal->part_count && !proposal->text.length; i++) {
        if (nhw_overlap(nhw_words_in(&engine->sentence.words, proposal->parts[i].span), lost)) {
            *crowded = proposal->parts[i].span;
            return true;
        }
    }
    return false;
}

/* Whether there is a second way to hear a query that has drawn no call. `second` has the first's retelling. */
static bool retell(nhw_engine *engine, nhw_verdict verdict, nhw_hearing *second) {
    nhw_reason reason = verdict.reason;
    if (verdict.check == NHW_CHECK_LOST) {
        return find_crowded(engine, verdict.words, &second->crowded);
    }
    if (reason == NHW_REASON_NEGATION) {
        return second->is_for_model_only = retell_after_negation(engine, second->retelling);
    }
    if (reason != NHW_REASON_IRRELEVANT && reason != NHW_REASON_MISSING && reason != NHW_REASON_INVALID &&
        reason != NHW_REASON_LOW_CONFIDENCE) {
        return false;
    }
    const nhw_retelling *heard = engine->sentence.retelling;
    bool has_more = repair(engine, second->retelling, true);
    if (!has_more && heard) {
        read_text(engine, heard);
    }
    return has_more;
}

static nhw_verdict answer(nhw_turn *turn, nhw_hearing hearing) {
    nhw_engine *engine = engine_of(turn);
    nhw_verdict verdict = answer_once(turn, hearing);
    if (!verdict.reason || hearing.proposal || hearing.is_for_model_only) {
        return verdict;
    }
    nhw_retelling *retelling = hearing.retelling ? hearing.retelling : &engine->retelling;
    nhw_retelling first = *retelling;
    nhw_hearing second = {retelling, .assumed_tool = hearing.assumed_tool};
    if (!retell(engine, verdict, &second)) {
        return verdict;
    }
    nhw_proposal proposal = engine->proposal;
    verdict = answer_once(turn, second);
    if (!verdict.reason || verdict.reason == NHW_REASON_DEADLINE) {
        return verdict;
    }
    *retelling = first; /* the first verdict stands, so each stage must hold what led to it */
    return answer_once(turn, (nhw_hearing){retelling, .assumed_tool = hearing.assumed_tool, .proposal = &proposal});
}

static bool knows_word(nhw_turn *turn, nhw_text word) {
    const nhw_model_operations *model = engine_of(turn)->product->operations;
    return !model->knows_word || model->knows_word(nhw_scratch_of(engine_of(turn)), word);
}

static nhw_reply reply_from(nhw_turn *turn, nhw_verdict verdict) {
    nhw_reply reply = reply_for(verdict.reason);
    reply.words = turn->words.length ? turn->words : reply.words;
    if (reply.outcome == NHW_ERROR) {
        return reply;
    }
    if (reply.outcome == NHW_CALL) {
        turn->text[turn->length] = '\0';
        reply.calls = (nhw_text){turn->text, turn->length};
    } else {
        reply.tool = verdict.tool ? nhw_pooled_text(turn->catalog, verdict.tool->name) : reply.tool;
        reply.field = verdict.member ? nhw_pooled_text(turn->catalog, verdict.member->name) : reply.field;
    }
    if (!reply.words.length && !nhw_is_empty(verdict.words) && verdict.words.end <= turn->sentence->words.count) {
        reply.words = nhw_as_said(turn->sentence, nhw_span_of(&turn->sentence->words, verdict.words));
    }
    reply.pending = turn->pending.length ? turn->pending : reply.pending;
    reply.has_confidence = turn->has_confidence;
    reply.confidence = turn->has_confidence ? turn->confidence : 0;
    return reply;
}

static nhw_reply take_turn(nhw_engine *engine, const nhw_job *job, const nhw_request *request) {
    const nhw_context *context = engine->slots[NHW_SLOT_CONTEXT];
    nhw_turn *turn = &engine->turn;
    *turn = (nhw_turn){.catalog = &engine->catalog,
                       .request = request,
                       .job = job,
                       .sentence = &engine->sentence,
                       .marks = &engine->marks,
                       .proposal = &engine->proposal,
                       .retelling = &engine->retelling,
                       .calls = &engine->calls,
                       .context = engine->context,
                       .min_confidence =
                           request->has_min_confidence ? request->min_confidence : engine->product->min_confidence,
                       .text = engine->text,
                       .hear = hear,
                       .knows_word = knows_word,
                       .write = write,
                       .answer = answer};
    if (!read_text(engine, NULL)) {
        return reply_for(NHW_REASON_TOO_LONG);
    }
    memset(&engine->proposal, 0, sizeof engine->proposal);
    memset(&engine->marks, 0, sizeof engine->marks);
    nhw_clear_calls(&engine->calls);
    nhw_verdict verdict = context ? context->converse(turn) : answer(turn, (nhw_hearing){0});
    if (request->trace) {
        request->trace->record(request->trace, turn, &verdict);
    }
    return reply_from(turn, verdict);
}

nhw_reply nhw_ask(nhw_engine *engine, const nhw_request *request) {
    uint32_t deadline_ms = request && request->deadline_ms ? request->deadline_ms : engine->product->deadline_ms;
    nhw_job job = nhw_start_job(engine, deadline_ms);
    nhw_status status = nhw_check_request(request);
    if (status != NHW_OK || engine->warm_percent < NHW_READY) {
        return reply_for(reason_for(status != NHW_OK ? status : NHW_NOT_READY));
    }
    job.query = request->query;
    nhw_job_stage(&job, NHW_STAGE_GUARDS);
    nhw_reply reply = take_turn(engine, &job, request);
    nhw_job_stage(&job, NHW_STAGE_OTHER);
    bool is_late = reply.reason == NHW_REASON_DEADLINE || (reply.outcome != NHW_ERROR && nhw_job_expired(&job));
    return is_late ? reply_for(NHW_REASON_DEADLINE) : reply;
}
