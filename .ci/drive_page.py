"""Use the page of `xmlc serve` in a headless Chromium, against a real server on loopback.

With a folder as its argument, the script saves screenshots there.
"""

import sys
from pathlib import Path

from browser import chromium
from playwright.sync_api import expect

import xmlc
from xmlc.serve import Access, Limits, create_app
from xmlc.serve.answers import example_model
from xmlc.serve.server import running

MARKUP = "<img src=x onerror=\"document.title='run'\"><b>bold</b>"
TEXT = f"🍵 Größte {MARKUP} green TEA\nand beans"


def models():
    drinks = example_model()
    names = {"<i>": MARKUP, "long": "Donau" * 30}
    awkward = xmlc.TextClassifier().fit(["green tea", "beans"], [["<i>"], ["long"]], names)
    awkward.tune_threshold(["tea green", "some beans"], [["<i>"], ["long"]])
    return {"numbers": xmlc.Parabel().fit([[1, 0], [0, 1]], [["a"], ["b"]]), "drinks": drinks, "<u> & #?": awkward}


def photograph(page, name):
    for folder in sys.argv[1:]:
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)


def by_keyboard(page, model):
    "From the token to an explanation, without the mouse."
    expect(page.get_by_role("alert")).to_have_text("This server needs its token.")
    photograph(page, "token")
    for token, outcome in [("wrong", "That token is not the server's."), ("s3cret", "")]:
        expect(page.get_by_label("Token")).to_be_focused()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(f"{token}\n")
        expect(page.locator("#error")).to_have_text(outcome)
    expect(page.locator("#status")).to_contain_text("Nothing yet")
    expect(page.get_by_label("Text", exact=True)).to_be_focused()
    photograph(page, "empty")
    page.keyboard.insert_text(TEXT)
    page.keyboard.press("Control+Enter")
    (ranking,) = model.suggest([TEXT], 10)
    expect(page.locator(".name")).to_have_text([model.label_names_[label] for label, _ in ranking])
    expect(page.locator(".score")).to_have_text([f"{score:.3f}" for _, score in ranking])
    expect(page.locator(".accepted")).to_have_count(int(model.predict([TEXT]).sum()))
    expect(page.locator("#marked mark.for").last).to_have_text("TEA")
    assert page.locator("#marked").text_content() == TEXT
    photograph(page, "desktop")
    for key in ["Tab"] * (2 + [label for label, _ in ranking].index("d2")) + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#why-title")).to_have_text("Why coffee?")
    expect(page.locator("#marked mark.for").last).to_have_text("beans")
    page.get_by_label("Names in").select_option("de")
    expect(page.locator(".name").first).to_have_text("Tee")


def submit(page, text):
    page.get_by_label("Text", exact=True).fill(text)
    page.get_by_role("button", name="Suggest labels").click()


def awkward_on_a_phone(page):
    "Markup stays text, and a long name does not widen the page."
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Model").select_option("<u> & #?")
    submit(page, TEXT)
    expect(page.locator("#why-title")).to_have_text(f"Why {MARKUP}?")
    expect(page.locator("#marked")).to_have_text(TEXT)
    expect(page.locator(".threshold")).to_contain_text("threshold 0.")
    expect(page.locator("img, b, i, u")).to_have_count(0)
    assert page.title() == "xmlc" and page.locator("html").evaluate("x => x.scrollWidth") <= 360
    photograph(page, "phone")


def other_states(page):
    "Nothing to ask, nothing found, a refusal, waiting, no server, and a model without text."
    status, alert = page.locator("#status"), page.get_by_role("alert")
    for text, place, message in [
        (" ", status, "The text is empty"),
        ("qqq", status, "knows none of these words"),
        ("tea " * 100, alert, "at most 300 characters"),
    ]:
        submit(page, text)
        expect(place).to_contain_text(message)
    photograph(page, "error")
    held = []
    page.route("**/suggest", lambda route: held.append(route))
    submit(page, "tea")
    expect(status).to_have_text("Finding labels…")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "true")
    while not held:
        page.wait_for_timeout(10)
    held[0].abort()
    expect(alert).to_contain_text("cannot be reached")
    page.get_by_label("Model").select_option("numbers")
    expect(status).to_contain_text("takes rows of numbers")
    expect(page.get_by_role("button", name="Suggest labels")).to_be_disabled()


def main():
    expect.set_options(timeout=120_000)
    app = create_app(served := models(), access=Access("s3cret"), limits=Limits(text=300))
    with running(app) as server, chromium() as browser:
        page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(server.url)
        by_keyboard(page, served["drinks"])
        awkward_on_a_phone(page)
        other_states(page)
        assert not faults, faults
    print("The page passed")


if __name__ == "__main__":
    main()
