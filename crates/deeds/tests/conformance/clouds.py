"""The official clients of Bedrock and Vertex AI, against a stub.

key                  prints a new private key, for a made-up service account.
ask CLOUD MODEL URL  says "hi", not streamed and then streamed, and checks each reply.
signature            reads one request as JSON, and prints the signature that botocore gives it.
"""

import json
import os
import sys


def key():
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import rsa

    private = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    print(private.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption()).decode(), end="")


def claude(cloud, model, url):
    import anthropic

    client = (
        anthropic.AnthropicBedrock(base_url=url)
        if cloud == "bedrock"
        else anthropic.AnthropicVertex(base_url=f"{url}/v1")
    )
    turn = {"role": "user", "content": [{"type": "text", "text": "hi"}]}
    request = {"model": model, "max_tokens": 16384, "messages": [turn]}
    yield client.messages.create(**request).content[0].text
    with client.messages.stream(**request) as events:
        yield events.get_final_text()


def gemini(model, url):
    from google import genai

    place = {"project": os.environ["GOOGLE_CLOUD_PROJECT"], "location": os.environ["GOOGLE_CLOUD_LOCATION"]}
    client = genai.Client(vertexai=True, http_options={"base_url": url}, **place)
    request = {"model": model, "contents": "hi", "config": {"thinking_config": {"include_thoughts": True}}}
    yield client.models.generate_content(**request).text
    yield "".join(chunk.text for chunk in client.models.generate_content_stream(**request))


def on_bedrock(model, url):
    import openai
    from openai.providers import bedrock

    client = openai.OpenAI(provider=bedrock(endpoint="runtime", base_url=f"{url}/openai/v1"))
    request = {"model": model, "messages": [{"role": "user", "content": "hi"}]}
    yield client.chat.completions.create(**request).choices[0].message.content
    chunks = client.chat.completions.create(**request, stream=True, stream_options={"include_usage": True})
    yield "".join(chunk.choices[0].delta.content or "" for chunk in chunks)


def ask(cloud, model, url):
    others = on_bedrock if cloud == "bedrock" else gemini
    replies = list(claude(cloud, model, url) if "claude" in model else others(model, url))
    assert replies == ["Hello."] * 2, replies


def signature():
    import botocore.session
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest

    seen = json.load(sys.stdin)
    signed = seen["headers"]["authorization"].split("SignedHeaders=")[1].split(",")[0].split(";")
    request = AWSRequest("POST", seen["url"], {name: seen["headers"][name] for name in signed}, seen["body"].encode())
    request.context["timestamp"] = seen["headers"]["x-amz-date"]
    auth = SigV4Auth(botocore.session.get_session().get_credentials(), "bedrock", os.environ["AWS_REGION"])
    assert seen["headers"]["x-amz-content-sha256"] == auth.payload(request)
    print(auth.signature(auth.string_to_sign(request, auth.canonical_request(request)), request), end="")


globals()[sys.argv[1]](*sys.argv[2:])
