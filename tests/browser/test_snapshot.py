"""A return visit starts from a snapshot, and anything wrong with that costs only time."""

from table import flip, reload, visit

MARKS = "performance.getEntriesByType('mark').map((mark) => mark.name)"
KEPT = "() => performance.getEntriesByName('cardwar-kept').length"
CHANGE = """() => new Promise((resolve) => {
  indexedDB.open("cardwar:snapshots").onsuccess = ({target: {result: base}}) => {
    const change = base.transaction("files", "readwrite"), files = change.objectStore("files");
    const key = (name) => [location.pathname, name];
    const edit = (name, how) => {
      files.get(key(name)).onsuccess = ({target: {result: kept}}) => {
        how(kept);
        files.put(kept, key(name));
      };
    };
    %s;
    change.oncomplete = () => resolve(base.close());
  };
})"""
FAULTS = {
    "one bit": "edit('memory', (kept) => { new Uint8Array(kept.bytes)[1_000_000] ^= 1 })",
    "another build": "edit('library', (kept) => { kept.version += '1' })",
    "not a snapshot": """files.get(key("library")).onsuccess = ({target}) =>
      files.put(target.result, key("memory"))""",
}


def first_flip(page):
    flip(page)
    return page.text_content("#announcer")


def test_a_return_visit_needs_no_asset_and_deals_a_new_game(new_page, hosted):
    page = visit(new_page(service_workers="allow"), hosted + "?seed=1")
    page.wait_for_function(KEPT)
    expected = first_flip(page)
    addresses = set()
    for query in ("", "?", "?seed=1"):
        page = visit(page.context.new_page(), hosted + query)
        assert "cardwar-resumed" in page.evaluate(MARKS)
        fetched = page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
        assert not [name for name in fetched if "wasm" in name or "library" in name]
        said = first_flip(page)
        addresses.add(page.url)
    assert (said, len(addresses)) == (expected, 3)


def test_a_bad_snapshot_is_passed_over_and_replaced(new_page, hosted):
    page = visit(new_page(service_workers="allow"), hosted)
    page.wait_for_function(KEPT)
    for fault, change in FAULTS.items():
        page.evaluate(CHANGE % change)
        reload(page)
        assert "cardwar-resumed" not in page.evaluate(MARKS), fault
        page.wait_for_function(KEPT)
    reload(page)
    assert "cardwar-resumed" in page.evaluate(MARKS)


def test_storage_that_is_barred_or_never_answers(new_page, site):
    for sabotage in ("{ throw new Error('barred') }", "({})"):
        page = new_page()
        page.add_init_script(f"IDBFactory.prototype.open = () => {sabotage}")
        visit(page, (site / "index.html").as_uri() + "?seed=1")
        assert "8 of spades" in first_flip(page)
