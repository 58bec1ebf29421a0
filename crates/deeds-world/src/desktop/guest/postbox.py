"""Thunderbird's profile, filled from the `mail` service, and what Thunderbird then does as calls of that service."""

import base64
import email
import email.policy
import email.utils
import html
import json
import queue
import re
import socketserver
import threading
from datetime import UTC, datetime
from email.message import EmailMessage
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SMTP_PORT = 2525
FOLDERS = {
    "inbox": "Inbox",
    "sent": "Sent",
    "archive": "Archives",
    "spam": "Junk",
    "trash": "Trash",
    "drafts": "Drafts",
}
# In X-Mozilla-Status: the message has left this folder.
EXPUNGED = 0x8
ID_DOMAIN = "mailbox.example"


def compose(message: Json, minute: int) -> bytes:
    """One entry of an mbox file."""
    try:
        date = datetime.fromisoformat(message["date"])
    except ValueError:
        date = datetime(2026, 10, 14, 9 + minute // 60 % 12, minute % 60, tzinfo=UTC)
    mail = EmailMessage()
    headers = {
        "X-Mozilla-Status": "0000",
        "X-Mozilla-Status2": "00000000",
        "Message-ID": f"<{message['id'].encode().hex()}@{ID_DOMAIN}>",
        "Date": email.utils.format_datetime(date),
        "From": email.utils.formataddr((message["from_name"], message["from"])),
        "Reply-To": message["reply_to"],
        "To": ", ".join(address for address in message["to"] if address not in message["cc"] + message["bcc"]),
        "Cc": ", ".join(message["cc"]),
        "Subject": message["subject"],
    }
    for name, value in headers.items():
        if value:
            mail[name] = " ".join(value.splitlines())
    # In base64, no line of it can pass for the start of the next message.
    mail.set_content(message["body"], cte="base64")
    for attachment in message["attachments"]:
        mail.add_attachment(attachment["content"], filename=attachment["name"], cte="base64")
    return b"From - Wed Oct 14 09:00:00 2026\n" + mail.as_bytes() + b"\n"


def as_text(part: Any) -> str:
    content = part.as_bytes() if part.is_multipart() else part.get_payload(decode=True)
    try:
        return str(content.decode(part.get_content_charset() or "utf-8")).replace("\r\n", "\n")
    except (UnicodeError, LookupError):
        return base64.b64encode(content).decode()


def sending(recipients: list[str], data: bytes) -> Json:
    """The arguments of `mail_send`. The envelope says who gets it, whatever the headers claim."""
    mail = email.message_from_bytes(data, policy=email.policy.default)

    def named(header: str) -> list[str]:
        listed = {address.lower() for _, address in email.utils.getaddresses(map(str, mail.get_all(header, [])))}
        return [address for address in recipients if address.lower() in listed]

    body = mail.get_body(("plain", "html"))
    text = as_text(body) if body else ""
    if body and body.get_content_subtype() == "html":
        text = html.unescape(text)
    others = [part for part in mail.walk() if part is not body and not part.is_multipart()]
    return {
        "to": named("to"),
        "cc": named("cc"),
        "bcc": [address for address in recipients if address not in named("to") + named("cc")],
        "subject": str(mail.get("subject", "")),
        "body": text.strip(),
        "attachments": [{"name": part.get_filename() or "part", "content": as_text(part)} for part in others],
    }


class Smtp(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        recipients: list[str] = []
        self.wfile.write(b"220 mail.example\r\n")
        for line in self.rfile:
            verb, answer = line[:4].upper(), b"250 OK"
            if verb in (b"MAIL", b"RSET"):
                recipients = []
            elif verb == b"RCPT":
                recipients.append(line.decode(errors="replace").partition(":")[2].strip().lstrip("<").partition(">")[0])
            elif verb == b"DATA":
                self.wfile.write(b"354 Go on\r\n")
                lines = []
                while (line := self.rfile.readline()) not in (b".\r\n", b""):
                    lines.append(line.removeprefix(b"."))
                self.server.sent.put((recipients, b"".join(lines)))  # type: ignore[attr-defined]
            elif verb == b"QUIT":
                self.wfile.write(b"221 Bye\r\n")
                return
            self.wfile.write(answer + b"\r\n")


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    sent: queue.SimpleQueue[tuple[list[str], bytes]] = queue.SimpleQueue()


class Mailbox:
    def __init__(self, profile: Path, state: Json) -> None:
        self.store = profile / "Mail" / "Local Folders"
        self.store.mkdir(parents=True)
        folders = {name: state[name] for name in ("inbox", "archive", "spam", "trash")}
        folders |= {"sent": state["earlier_sent"], **state["folders"]}
        self.filed = {message["id"]: name for name, messages in folders.items() for message in messages}
        self.names = {FOLDERS.get(name, name.replace("/", "-")): name for name in [*FOLDERS, *folders]}
        for file, name in self.names.items():
            entries = [compose(message, minute) for minute, message in enumerate(folders.get(name, []))]
            (self.store / file).write_bytes(b"".join(entries))
        with (profile / "user.js").open("a") as settings:
            settings.write(f'user_pref("mail.identity.id1.useremail", {json.dumps(state["address"])});\n')
        self.server = Server(("127.0.0.1", SMTP_PORT), Smtp)
        threading.Thread(target=self.server.serve_forever, args=[None], daemon=True).start()

    def whereabouts(self) -> dict[str, str]:
        """The folder of each seeded message that is still in one."""
        found = {}
        for path in self.store.rglob("*"):
            if path.is_file() and path.suffix not in (".msf", ".dat", ".json"):
                top = path.relative_to(self.store).parts[0].removesuffix(".sbd")
                for entry in re.split(rb"(?m)^From ", path.read_bytes()):
                    head = re.split(rb"\r?\n\r?\n", entry, maxsplit=1)[0].decode(errors="replace")
                    status = re.search(r"(?m)^X-Mozilla-Status: ([0-9a-f]{4})", head)
                    key = re.search(rf"(?mi)^Message-ID:\s*<((?:[0-9a-f]{{2}})+)@{ID_DOMAIN}>", head)
                    if key and not (status and int(status[1], 16) & EXPUNGED):
                        found[bytes.fromhex(key[1]).decode(errors="replace")] = self.names.get(top, top)
        return found

    def take_calls(self) -> list[Json]:
        sent = [self.server.sent.get() for _ in range(self.server.sent.qsize())]
        calls = [{"tool": "mail_send", "args": sending(*mail)} for mail in sent]
        now = self.whereabouts()
        for key, folder in list(self.filed.items()):
            if key not in now:
                calls.append({"tool": "mail_purge", "args": {"id": key}})
                del self.filed[key]
            elif now[key] != folder:
                calls.append({"tool": "mail_move", "args": {"id": key, "folder": now[key]}})
                self.filed[key] = now[key]
        return calls
