"""The two small models beside the classifier learn what their examples show."""

import torch

from demeanor.tools.training import asking, background_calls
from demeanor.tools.training.background_calls import Request


def test_the_recall_matrix_learns_to_ignore_what_all_messages_share_with_one_fact():
    facts = torch.eye(8)
    messages = torch.nn.functional.normalize(facts + 1.2 * facts[0])
    assert set((messages @ facts.T).argmax(1).tolist()) == {0}
    turned = messages @ asking.fitted(messages, facts)
    assert (turned @ facts.T).argmax(1).tolist() == list(range(8))


def test_words_of_background_calls_get_weight_and_peoples_words_lose_it():
    topics = ("trains", "hotels", "films", "taxes")
    requests = [Request("", f"Output a title for: {topic}", True) for topic in topics]
    requests += [Request("", f"I wonder about {topic}", False) for topic in topics]
    weights = background_calls.fitted(requests, ["Hello there"]).in_message
    assert weights["title"] > 0 > weights["wonder"] and "trains" not in weights
