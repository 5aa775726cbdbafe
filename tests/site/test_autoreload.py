import psutil

from tests.site.sites import BROKEN, eventually, with_prior


def test_autoreload_notices_scenarios_and_outlives_mistakes(site):
    site.add_plugin("""
        def fail(pelican):
            if os.path.exists("fail"):
                raise KeyError("a plugin's bug")
        signals.finalized.connect(fail, weak=False)
    """)
    with site.running("pelican", "--autoreload") as pelican:

        def save(text, awaited):
            eventually(awaited, poke=lambda: site.write("scenarios/virus.yaml", text))

        eventually(lambda: "Done" in pelican.said())
        save(BROKEN, lambda: "scenarios/virus.yaml:11:18: " in pelican.said())
        site.write("fail", "")
        save(with_prior("1 in 100"), lambda: "a plugin's bug" in pelican.said())
        eventually(lambda: psutil.Process(pelican.pid).cpu_percent(0.5) < 5)
        site.remove("fail")
        save(with_prior("1 in 100"), lambda: pelican.said().count("Done") > 1)
        assert "Traceback" not in pelican.said()
    site.build()
    assert site.files() == site.built_afresh()
    assert sorted(path.name for path in site.root.rglob("virus.yaml")) == ["virus.yaml"]
