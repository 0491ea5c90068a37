#include "text/retelling.h"

void nhw_start_retelling(nhw_retelling *retelling, nhw_text query) {
    retelling->query = query;
    retelling->count = 0;
    retelling->length = (uint16_t)query.length;
    memcpy(retelling->bytes, query.bytes, query.length);
}

bool nhw_replace(nhw_retelling *retelling, nhw_span said, nhw_text told) {
    nhw_replacement *all = retelling->replacements;
    unsigned place = 0;
    while (place < retelling->count && all[place].said.end <= said.start) {
        place++;
    }
    int growth = (int)told.length - (said.end - said.start);
    if (retelling->count == NHW_MAX_REPLACEMENTS || retelling->length + growth > NHW_MAX_QUERY_BYTES ||
        (place < retelling->count && all[place].said.start < said.end)) {
        return false;
    }
    unsigned start = place ? (unsigned)(all[place - 1].told.end + said.start - all[place - 1].said.end) : said.start;
    unsigned rest = start + said.end - said.start;
    memmove(retelling->bytes + start + told.length, retelling->bytes + rest, retelling->length - rest);
    if (told.length) { /* an application's empty name may have no bytes at all */
        memcpy(retelling->bytes + start, told.bytes, told.length);
    }
    retelling->length = (uint16_t)(retelling->length + growth);
    for (unsigned i = retelling->count++; i > place; i--) {
        nhw_span moved = {(uint16_t)(all[i - 1].told.start + growth), (uint16_t)(all[i - 1].told.end + growth)};
        all[i] = (nhw_replacement){all[i - 1].said, moved};
    }
    all[place] = (nhw_replacement){said, {(uint16_t)start, (uint16_t)(start + told.length)}};
    return true;
}

static uint16_t place_as_said(const nhw_retelling *retelling, uint16_t place, bool is_end) {
    for (unsigned i = retelling->count; i--;) {
        nhw_replacement replacement = retelling->replacements[i];
        if (place >= replacement.told.end) {
            return (uint16_t)(replacement.said.end + place - replacement.told.end);
        }
        if (place >= replacement.told.start) {
            return is_end && place > replacement.told.start ? replacement.said.end : replacement.said.start;
        }
    }
    return place;
}

nhw_span nhw_span_as_said(const nhw_retelling *retelling, nhw_span told) {
    if (told.start >= told.end) {
        return (nhw_span){0, 0};
    }
    return (nhw_span){place_as_said(retelling, told.start, false), place_as_said(retelling, told.end, true)};
}

void nhw_point_at_query(const nhw_retelling *retelling, nhw_proposal *proposal) {
    for (unsigned i = 0; i < proposal->part_count; i++) {
        proposal->parts[i].span = nhw_span_as_said(retelling, proposal->parts[i].span);
    }
    for (unsigned i = 0; i < proposal->value_count; i++) {
        if (proposal->values[i].choice != NHW_AS_WRITTEN) {
            proposal->values[i].span = nhw_span_as_said(retelling, proposal->values[i].span);
        }
    }
    uint8_t roles[NHW_MAX_QUERY_BYTES] = {0};
    for (uint16_t at = 0; at < retelling->length; at++) {
        nhw_span said = nhw_span_as_said(retelling, (nhw_span){at, (uint16_t)(at + 1)});
        memset(roles + said.start, proposal->roles[at], (size_t)(said.end - said.start));
    }
    memcpy(proposal->roles, roles, sizeof roles);
}
