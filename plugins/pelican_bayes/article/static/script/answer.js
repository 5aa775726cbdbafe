// An exercise's answer box, and its steps one at a time. topics/practice/finding.py sets the replies.
/* global all, atMost, equal, fraction, read, start */

function isReplyTo({ dataset }, value) {
  const numbers = (list = "") => list.split(" ").filter(Boolean).map(fraction);
  const [low, high] = numbers(dataset.span);
  if (high && atMost(low, value) && atMost(value, high)) return true;
  return numbers(dataset.numbers).some((number) => equal(number, value));
}

function replyTo(typed, form) {
  const { bayesAnswer: kind, unit } = form.dataset;
  const named = (name) => form.querySelector(`[data-reply=${name}]`);
  const percentage = kind === "probability" && read(`${typed}%`, kind);
  // A bare 16.6 can only be a percentage, but a bare 0.5 is a half.
  const value = read(typed, kind, unit) ?? percentage;
  if (!value) return named("unread");
  const reply = all(form, "[data-reply]").find((one) => isReplyTo(one, value)) ?? named("wrong");
  const lacksSign = reply !== named("right") && percentage && isReplyTo(named("right"), percentage);
  return lacksSign ? named("percent") : reply;
}

start("[data-bayes-answer]", (form) => {
  const exercise = form.parentElement;
  const [input, fold] = [form.querySelector("input"), exercise.querySelector(".bayes-solution")];
  const [steps, next] = [all(fold, ".bayes-step"), exercise.querySelector("[data-step]")];
  const labels = [next.textContent, fold.querySelector("summary").textContent];
  let shown = 0;

  function show(count) {
    shown = count;
    steps.forEach((step, index) => step.classList.toggle("bayes-later", index >= shown));
    fold.open = shown > 0;
    next.hidden = shown === steps.length;
    next.textContent = labels[shown === steps.length - 1 ? 1 : 0];
  }

  function tell(reply) {
    for (const line of all(form, "[data-reply]")) line.hidden = line !== reply;
  }

  // A sandboxed frame may forbid forms, and then sends no submit event.
  form.querySelector("button").addEventListener("click", (event) => {
    event.preventDefault();
    const reply = replyTo(input.value, form);
    tell(reply);
    if (reply.dataset.reply === "right") show(steps.length);
  });
  input.addEventListener("input", () => tell(null));
  form.addEventListener("reset", () => {
    tell(null);
    show(0);
  });
  next.addEventListener("click", () => {
    const step = steps[shown];
    show(shown + 1);
    // A screen reader then reads it out.
    step.tabIndex = -1;
    step.focus();
  });
  exercise.classList.add("bayes-stepped");
  form.hidden = false;
  show(0);
});
