-- A new Neovim finds the run that plan.lua left, stops it, and takes it to its end.
local user = require("user")

user.open("docs/designs/store.md")
user.await_question("wants to write store/do.go")
vim.cmd("Lintel cancel")
user.await_message("was stopped")
user.await("the question withdrawn", function()
  return vim.fn.bufnr("/question") == -1
end)
vim.cmd("Lintel runs")
user.await_buffer("Generate store  cancelled")
user.press("R")
user.answer("+func Do() int", "Allow once")
user.answer("is ready to apply", "Later")
user.await_status("Lintel: 1 to apply")
user.await_buffer("Generate store  ready to apply")
user.press("A")
user.await_message("Applied run")
