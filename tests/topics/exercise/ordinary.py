"""Random estimates and comparisons, such as a teacher might set."""

from random import Random


def share(r):
    tries = r.choice([3, 8, 12, 20, 40, 100, 250, 1000])
    hits = r.randint(0, tries)
    prior = r.choice(["flat", "{peak: 40%}", f"Beta({r.randint(1, 9)}, {r.randint(1, 9)})", None])
    keys = f"prior: {prior or '{between: 20% to 70%, sure: 90%}'}"
    if r.random() < 0.2:
        keys = r.choice(["values: [10%, 30%, 50%, 70%, 90%]", "step: 1%"])
    test = ", sensitivity: 90%, false_positive_rate: 5%" if r.random() < 0.1 else ""
    near = min(max(round(20 * hits / tries + r.gauss(0, 10 / tries**0.5)), 1), 18) * 5
    coming = r.choice([1, 3, 10, 50])
    data = f"observed: {hits} of {tries}{test}", f"observed: {r.randint(0, tries)} of {tries}{test}"
    return keys, data, (f"{near}%", f"{near + 5}%"), f"tries: {coming}", round(coming * near / 100)


def size(r):
    top = r.choice([20, 50, 100, 500, 1000, 5000])
    seen = [r.randint(1, top * 3 // 5) for _ in range(r.randint(1, 5))]
    keys = f"to: {top}, prior: {r.choice(['flat', '{power: -1}'])}"
    near = r.randint(max(seen), top - 2)
    return keys, (f"observed: {seen}", None), (near, r.randint(near + 2, top)), "label: next", near


def rate(r):
    level, over = r.choice([1, 3, 8, 30]), r.choice([1, 1, 2, 10])
    counts = [[r.randint(0, 2 * level * over) for _ in range(r.randint(1, 4))] for _ in range(2)]
    priors = ["flat", "{shape: 2, rate: 1}", "{shape: 1.4, rate: 0.5}", f"{{mean: {level}, sd: 2}}"]
    near = max(round(sum(counts[0]) / len(counts[0]) / over), 1)
    data = [f"observed: {own}, over: {over}" for own in counts]
    return f"prior: {r.choice(priors)}", data, (near, near + 1), "over: 1", r.choice([1, near])


def measurement(r):
    level, sd = r.choice([0, 10, 170, 1000]), r.choice([1, 2, 5])
    readings = [[round(r.gauss(level, sd), 1) for _ in range(r.randint(1, 6))] for _ in range(2)]
    keys = r.choice(
        [
            "prior: flat",
            f"prior: {{mean: {level + 2}, sd: {2 * sd}}}",
            f"prior: {{between: {level} to {level + 9}, sure: 90%}}",
            f"from: {level - 2 * sd}, to: {level + 3 * sd}",
        ]
    )
    data = [f"observed: {own}, sd: {sd}" for own in readings]
    return keys, data, (level, level + 1), f"sd: {sd}", level + 1


KINDS = (share, size, rate, measurement)


def estimate(seed):
    r, kind = Random(seed), KINDS[seed % 4]
    keys, (data, _), (low, high), coming, result = kind(r)
    whole = "exactly" if kind is not measurement else "below"
    question = r.choice(
        [
            *[None, f"above {low}"] * 2,
            f"below {low}",
            f"between {low} and {high}",
            f"{{next: at least {max(result, 2 if kind is size else 1)}}}",
            f"{{next: {whole} {result}}}",
        ]
    )
    lines = [
        f"title: Estimate {seed}",
        f"estimate: {{kind: {kind.__name__}, {keys}, interval: {r.choice(['90%', '80%'])}}}",
        f"evidence:\n  seen: {{{data}}}",
    ]
    if question and "next" in question:
        lines.append(f"  next: {{observed: not yet, {coming}}}")
    if question:
        lines += [f"question: {question}", f"threshold: {r.choice([5, 10, 25, 50, 90])}%"]
    return "\n".join(lines)


def comparison(seed):
    r, kind = Random(seed), (share, rate, measurement)[seed % 3]
    keys, data, _, coming, _ = kind(r)
    question = r.choice(["a", "b", "which", "{difference: above 0}", "{home: above away}"])
    things = "abc" if question in ("a", "which") and r.random() < 0.5 else "ab"
    compare = ", ".join(f"{thing}: {{label: group {thing}}}" for thing in things)
    lines = [
        f"title: Comparison {seed}",
        f"estimate: {{kind: {kind.__name__}, {keys}, compare: {{{compare}}}}}",
        f"question: {question}\nthreshold: {r.choice([10, 50, 90])}%\nevidence:",
        *(f"  of_{thing}: {{of: {thing}, {data[thing == 'b']}}}" for thing in things),
    ]
    if "home" in question:
        pieces = {"home": "a", "away": "b"}
        lines += [f"  {id}: {{of: {of}, observed: not yet, {coming}}}" for id, of in pieces.items()]
    return "\n".join(lines)
