-- A plan is edited, and worked to completion from the board.
local user = require("user")

local plan = ".lintel/plan.md"

---@param text string
local function go_to(text)
  assert(vim.fn.search(text, "w") > 0, user.screen())
end

---Opens the board once more, since a question may have taken its place.
---@param text string
local function await_board(text)
  vim.cmd("Lintel autopilot")
  user.await_buffer(text)
  print(user.screen())
end

user.open(plan)
go_to([[Dependencies\*\*: \zsF001]])
vim.lsp.buf.definition()
user.await("the dependency's task", function()
  return vim.api.nvim_get_current_line() == "## F001: Say hello"
end)
vim.api.nvim_buf_set_lines(0, 5, 5, true, { "- **Dependencies**: F003" })
assert(user.await_diagnostic(plan, "plan-invalid").message:find("in a ring", 1, true))
user.undo()

user.await("the tasks complete", function()
  return vim.deep_equal(vim.fn.getcompletion("Lintel autopilot run F", "cmdline"), { "F001", "F002", "F003" })
end)
await_board("F002  Say goodbye  pending, waits for F001")
go_to("^F001")
user.press("T")
user.answer("git grep", "Trust")
user.await_message("F001 is completed")
await_board("F001  Say hello  completed")

user.press("R")
user.answer("wants to write goodbye.txt", "Allow once")
user.await_question("nobody knows the name")
local client = vim.lsp.get_clients({ name = "lintel" })[1]
for _, method in ipairs({ "lintel/runs", "lintel/board" }) do -- by whose answers a question is withdrawn
  assert(client:request_sync(method --[[@as any]], vim.empty_dict(), 90000))
end
user.await_question("nobody knows the name")
user.press("q")
await_board("Asks: F003 (Sign it) is blocked")
user.await_status("Lintel: 1 question")
user.press("S")
user.await_message("Autopilot has stopped")

vim.cmd("Lintel autopilot answer")
user.will_type("Sign it as Ada.")
user.answer("nobody knows the name", "Answer in your own words")
user.await_message("when you resume it")
vim.cmd("Lintel autopilot resume")
user.await_message("every task is completed")
await_board("Completed, 3 of 3 tasks done")

go_to("^F003")
user.press("o")
user.await("the task in the plan", function()
  return vim.api.nvim_get_current_line() == "## F003: Sign it"
end)
