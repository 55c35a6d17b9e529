"""Records reference.jsonl with an implementation that shares no code with ours.

    pip install numpy onnxruntime "tokenizers==0.22.*"
    python record.py tokenizer.json model.onnx > reference.jsonl

tokenizer.json is from sentence-transformers/all-MiniLM-L6-v2, and model.onnx from Xenova's export.
"""

import json
import sys

import numpy
import onnxruntime
import tokenizers

TEXTS = [
    "",
    "Which search engine do we use?",
    "Mina's café in São Paulo charges $4.50 — “unaffordably” pricey, isn’t it?",
    "민수는 부산에 산다",
    "我住在北京。 ΟΔΟΣ İstanbul \U0001f389\tzero\u200bwidth\u00a0" + "x" * 101,
    "The night train to Vienna left at 22:40, and nobody slept. " * 20,
]

tokenizer = tokenizers.Tokenizer.from_file(sys.argv[1])
tokenizer.no_padding()
tokenizer.enable_truncation(256)
session = onnxruntime.InferenceSession(sys.argv[2])
for text in TEXTS:
    ids = numpy.array([tokenizer.encode(text).ids])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    mean = session.run(None, inputs)[0][0].mean(axis=0)
    vector = [round(float(number), 6) for number in mean / numpy.linalg.norm(mean)]
    case = {"text": text, "tokens": ids[0].tolist(), "vector": vector}
    print(json.dumps(case, ensure_ascii=False, separators=(",", ":")))
