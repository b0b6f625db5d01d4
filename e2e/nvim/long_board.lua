-- The board of a plan of 1,000 tasks leads to the last of them.
local user = require("user")

user.open(".lintel/plan.md")
vim.cmd("Lintel autopilot")
user.await_buffer("F1000  A task  pending, waits for F0999")
assert(vim.fn.search("^F1000", "w") > 0, "the last task has a row")
user.press("o")
user.await("the task in the plan", function()
  return vim.api.nvim_get_current_line() == "## F1000: A task"
end)
