import os
import re
import shutil
import time

from hosting import serve
from playwright.sync_api import expect
from table import counts, finish, flip, reload, visit

CONTROLLED = "() => navigator.serviceWorker.controller !== null"


def publish_again(folder, number):
    """Make the hosted copy look like a later build, with its wasm under a new name."""
    for file in folder.glob("assets/wasm-*"):
        file.rename(file.with_stem(f"wasm-{number:012}"))
    for name in ("index.html", "sw.js"):
        text = (folder / name).read_text(encoding="utf-8")
        text = re.sub(r"assets/wasm-\w{12}", f"assets/wasm-{number:012}", text)
        text = re.sub(r'"version": "\w+"', f'"version": "build{number}"', text)
        text = re.sub("<title>.*</title>", f"<title>Build {number}</title>", text)
        (folder / name).write_text(text, encoding="utf-8")
        # The host tells builds apart by their time, in whole seconds.
        os.utime(folder / name, (time.time() + 60 * number,) * 2)


def test_offline_after_one_visit_and_through_upgrades(new_page, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "war")
    page = new_page(service_workers="allow")
    with serve(tmp_path) as host:
        visit(page, host + "war/?seed=3")
        page.wait_for_function(CONTROLLED)
        page.evaluate("caches.open('another-project').then(() => {})")
        for number in (1, 2):
            flip(page, 2)
            publish_again(folder, number)
            page.evaluate("""() => new Promise(async (resolve) => {
              navigator.serviceWorker.oncontrollerchange = () => resolve();
              (await navigator.serviceWorker.ready).update();
            })""")
            flip(page)  # the open game goes on under the new worker
        reload(page)
        expect(page).to_have_title("Build 2")
    names = page.evaluate("caches.keys()")
    assert [name.split(":")[-1] for name in names] == ["another-project", "build1", "build2"]
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    expect(page).to_have_title("Build 2")
    expect(page.locator("#progress")).to_contain_text("Flips 6 of 15")
    finish(page)
    assert counts(page) == [39, 13]


def test_it_can_be_added_to_a_home_screen(new_page, hosted):
    page = visit(new_page(service_workers="allow"), hosted)
    page.wait_for_function(CONTROLLED)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (hosted + "manifest.webmanifest", [])
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
