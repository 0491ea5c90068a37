/* Written by needle_hw.language.headers from languages/en/recall.yaml. Do not edit. */
#ifndef NHW_CLASSES_RECALL_H
#define NHW_CLASSES_RECALL_H

enum {
    NHW_WORD_RECALL_FILLER = 0x594E,
    NHW_WORD_RECALL_CUE = 0x3EB5,
    NHW_WORD_RECALL_SUFFIX = 0x7345,
    NHW_WORD_RECALL_WEAK = 0x4ADC,
    NHW_WORD_CAUSATIVE = 0x5B37,
    NHW_WORD_POLITE_QUESTION = 0x216D,
    NHW_WORD_RECALL_QUESTION = 0xE7E8,
    NHW_WORD_RECALL_IDIOM = 0x0FE7,
};

#endif
