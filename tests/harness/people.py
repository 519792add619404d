"""One user of the proxy, and the facts that are held about them."""

import json

from harness.proxy import as_headers, fresh

# fmt: off
CHORES = [f"{verb} {day}." for verb in (
    "Pays the rent on", "Irons shirts on", "Files tax forms on", "Mops the floor on",
) for day in ("Mondays", "Fridays", "Sundays")]
# fmt: on


def quoted_facts(answer):
    """The facts in the hidden block, each after its date."""
    lines = (line for message in answer.hidden for line in message["content"].split("\n"))
    return [json.loads(line) for line in lines if line.startswith('"(')]


class Person:
    def __init__(self, proxy, name=None, **headers):
        self.proxy, self.name, self.headers = proxy, name or fresh(), headers

    def api(self, method, path, /, **body):
        url, headers = f"/api/users/{self.name}{path}", as_headers(self.headers)
        return self.proxy.request(method, url, json=body, headers=headers)

    def add(self, text, **fields):
        added = self.api("POST", "/facts", text=text, **fields)
        assert added.status_code == 200, added.text
        return added.json()

    def add_all(self, texts):
        return [self.add(text) for text in texts]

    def facts(self, **query):
        url, headers = f"/api/users/{self.name}/facts", as_headers(self.headers)
        return self.proxy.get(url, params=query, headers=headers).json()["data"]

    def texts(self, **query):
        return [fact["text"] for fact in self.facts(**query)]

    def talk(self, **headers):
        return self.proxy.talk(user=self.name, **self.headers, **headers)

    def ask(self, message, **headers):
        return self.talk(**headers).say(message)

    def recalled(self, message, **headers):
        """Without their dates."""
        return [text.partition(") ")[2] for text in quoted_facts(self.ask(message, **headers))]

    def save(self):
        return self.api("GET", "/snapshot").json()

    def restore(self, snapshot):
        return self.api("PUT", "/snapshot", **snapshot)
