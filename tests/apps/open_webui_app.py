"""A real Open WebUI on loopback, used through its own pages in Chromium."""

import socket
import time
from contextlib import contextmanager, suppress

import httpx

from harness.proxy import fresh

SETTINGS = {
    "OFFLINE_MODE": "true",
    "ENABLE_VERSION_UPDATE_CHECK": "false",
    "ENABLE_OTEL": "false",
    "ENABLE_OLLAMA_API": "false",
    "ENABLE_COMMUNITY_SHARING": "false",
    "ENABLE_PIP_INSTALL_FRONTMATTER_REQUIREMENTS": "false",
    "WEBUI_AUTH": "false",
    "DEFAULT_MODELS": "m",
    "RAG_EMBEDDING_ENGINE": "openai",
    "ENABLE_AUTOCOMPLETE_GENERATION": "true",
    "ENABLE_CONTEXT_COMPACTION": "true",
    "ENABLE_MEMORY_BACKGROUND_REVIEW": "true",
    "MEMORIES_REVIEW_INTERVAL_TURNS": "3",
    # This makes it send X-OpenWebUI-Chat-Id and X-OpenWebUI-User-Id.
    "ENABLE_FORWARD_USER_INFO_HEADERS": "true",
}


def patiently(check, seconds=120):
    """Wait for something that is slow, and dear to check."""
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.4)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(environment, base_url):
    """Yields a client of its API, signed in as its one user."""
    port, log = str(_free_port()), environment.folder / "log"
    variables = SETTINGS | {
        "DATA_DIR": str(environment.folder),
        "WEBUI_SECRET_KEY": fresh(),
        "OPENAI_API_BASE_URL": base_url,
        "RAG_OPENAI_API_BASE_URL": base_url,
        "RAG_OPENAI_API_KEY": "sk-test",
    }
    command = environment.home / "bin" / "open-webui", "serve", "--host", "127.0.0.1"
    with (
        log.open("w") as file,
        environment.start(
            *command, "--port", port, variables=variables, stdout=file, stderr=file
        ) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as api,
    ):

        def is_up():
            assert process.poll() is None, log.read_text()[-4000:]
            with suppress(httpx.TransportError):
                return api.get("/health").is_success

        try:
            patiently(is_up, 600)
            account = api.post("/api/v1/auths/signin", json={"email": "", "password": ""}).json()
            api.headers["authorization"] = f"Bearer {account['token']}"
            api.post("/api/v1/users/user/settings/update", json={"ui": {"showChangelog": False}})
            yield api
        finally:
            process.kill()


class Chat:
    """A new chat. Each action waits for the reply and for the tasks that follow it."""

    def __init__(self, api, page, watch):
        self.api, self.page, self.watch = api, page, watch

    def open(self):
        self.page.get_by_role("link", name="New Chat").first.click()
        self.page.get_by_role("heading", name="New Chat").wait_for()

    def choose_model(self, name):
        self._button("Selected model").click()
        self.page.get_by_role("option", name=name).click()

    def connect_with(self, headers):
        config = self.api.get("/openai/config").json()
        config["OPENAI_API_CONFIGS"] = {"0": {"headers": headers}}
        self.api.post("/openai/config/update", json=config).raise_for_status()

    @property
    def id(self):
        return self.page.url.partition("/c/")[2]

    @property
    def replies(self):
        """The calls for a reply to the user. Only those are streamed."""
        return [call for call in self.watch.calls if call.received.json.get("stream")]

    def _reply_to(self, action):
        before = len(self.replies)
        action()
        patiently(lambda: len(self.replies) > before and self.replies[-1].reply)
        reply = self.replies[-1].reply
        self.page.get_by_role("log").get_by_text(reply).wait_for()
        patiently(lambda: not self.api.get(f"/api/tasks/chat/{self.id}").json()["task_ids"])
        return reply

    def _button(self, name):
        return self.page.get_by_role("button", name=name).last

    def attach(self, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").first.set_input_files(file)

        def is_indexed():
            files = self.api.get("/api/v1/files/search", params={"filename": name})
            return files.is_success and files.json()[0]["data"].get("status") == "completed"

        patiently(is_indexed)

    def say(self, text):
        self.page.locator("#chat-input").fill(text)
        return self._reply_to(self._button("Send message").click)

    def regenerate(self, option="Try Again"):
        self._button("Regenerate").click()
        return self._reply_to(self.page.get_by_text(option).click)

    def continue_reply(self):
        return self._reply_to(self._button("Continue Response").click)

    def edit_last(self, text):
        message = self.page.get_by_role("log").get_by_role("listitem").nth(-2)
        message.hover()
        message.get_by_role("button", name="Edit").click()
        message.get_by_role("textbox").fill(text)
        return self._reply_to(message.get_by_role("button", name="Send").click)
