"""Add the set cooking-embedded to the cache: cooking's texts as 384 dense features from all-MiniLM-L6-v2.

The model is no part of xmlc. First: pip install onnxruntime tokenizers huggingface_hub
"""

import numpy as np
import onnxruntime
import sets
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers/all-MiniLM-L6-v2 in the ONNX format
tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.enable_padding()
network = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))


def embed(texts):
    "The sum of each text's token vectors. Texts of similar length share a batch, which saves padding."
    order, vectors = np.argsort([len(text) for text in texts]), np.empty((len(texts), 384), np.float32)
    for batch in np.array_split(order, 1 + len(texts) // 64):
        encoded = tokenizer.encode_batch([texts[row] for row in batch])
        ids, mask = np.array([e.ids for e in encoded]), np.array([e.attention_mask for e in encoded])
        tokens = network.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        vectors[batch] = (tokens * mask[:, :, None]).sum(axis=1)
    return vectors


train, Y_train, test, Y_test = sets.read_set("cooking", tfidf=False)
sets.store("cooking-embedded", [embed(train), Y_train, embed(test), Y_test])
