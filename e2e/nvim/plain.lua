-- With no plugin, Neovim pulls the diagnostics of open files. None may show twice, or stay behind.
local user = require("user")

vim.lsp.config("lintel", { cmd = { "lintel", "lsp" }, filetypes = { "go" }, root_markers = { ".git" } })
vim.lsp.enable("lintel")

user.open("tax/tax.go")
local client = vim.lsp.get_clients()[1]
local pushed = vim.lsp.diagnostic.get_namespace(client.id)
local pulls = client:supports_method("textDocument/diagnostic")
assert(pulls or vim.fn.has("nvim-0.12") == 0)

vim.cmd([[%s/Owed(order money.Amount)/Owed(order money.Amount, region string)/]])
assert(user.await_diagnostic("cart/cart.go", "ripple-broken").namespace == pushed)
assert((user.await_diagnostic("tax/tax.go", "ripple-impact").namespace ~= pushed) == pulls)
user.open("cart/cart.go")
user.await("one diagnostic in the file that was opened", function()
  local broken = user.diagnostics("cart/cart.go", "ripple-broken")
  return #broken == 1 and (broken[1].namespace ~= pushed) == pulls
end)
user.open("tax/tax.go")
user.undo()
