-- The editor loop, in a committed copy of the sample.
local user = require("user")

---@return string
local function quickfix()
  local lines = vim.tbl_map(function(item)
    return ("%s:%d %s"):format(vim.fn.fnamemodify(vim.fn.bufname(item.bufnr), ":."), item.lnum, item.text)
  end, vim.fn.getqflist())
  return table.concat(lines, "\n")
end

-- An unsaved change breaks a closed file.
user.open("tax/tax.go")
vim.cmd([[%s/Owed(order money.Amount)/Owed(order money.Amount, region string)/]])
local broken = user.await_diagnostic("cart/cart.go", "ripple-broken")
assert(not vim.api.nvim_buf_is_loaded(broken.bufnr), "cart.go should be closed")
assert(broken.message:find("2 arguments"), broken.message)
local impact = user.await_diagnostic("tax/tax.go", "ripple-impact")
assert(impact.severity == vim.diagnostic.severity.WARN, "cart is critical")
assert(vim.endswith(impact.user_data.lsp.relatedInformation[1].location.uri, "/cart/cart.go"))
user.await_status("Lintel: 1 broken, 2 design findings")
user.pick("Show impact")
user.await_buffer("cart (critical)")
vim.cmd.close()

-- The map holds the same ripple.
local page
---@diagnostic disable-next-line: duplicate-set-field
vim.ui.open = function(uri)
  page = table.concat(vim.fn.readfile(vim.uri_to_fname(uri)))
  return {}
end
vim.cmd("Lintel map")
user.await("the map with the change", function()
  return page ~= nil and page:find('"symbol":"Owed"', 1, true) ~= nil
end)

-- So does the quickfix list, until the edit is undone.
vim.cmd("Lintel ripple")
user.await_buffer("affected test TestTotalIncludesTax")
assert(quickfix():find("cart/cart.go:15 " .. broken.message, 1, true), quickfix())
vim.cmd.cclose()
user.undo()
user.await("an empty quickfix list", function()
  return quickfix() == ""
end)
user.await_status("")

vim.cmd("Lintel test web/greet.js:greet")
user.await("the test pass in a terminal", function()
  return user.screen():find("pass 1.*fail %d") ~= nil
end)
assert(user.screen():find("fail 0"), user.screen())
vim.cmd("bwipeout!")

-- Python and TypeScript share the server.
user.open("reports/sales.py")
vim.cmd([[%s/def revenue/def turnover/]])
user.await_diagnostic("reports/daily.py", "ripple-broken")
user.undo()
user.open("web/src/price.ts")
vim.cmd([[%s/cents: number/cents: number, currency: string/]])
user.await_diagnostic("web/src/receipt.ts", "ripple-broken")
user.undo()
assert(#vim.lsp.get_clients() == 1)

-- The gate objects to an import that the design does not list.
user.open("money/money.go")
vim.fn.append(2, 'import _ "shop/tax"')
assert(user.await_diagnostic("money/money.go", "design-dependency").lnum == 2)
user.undo()

-- A quick fix approves an unsaved design, and raises its revision in the buffer.
user.open("docs/designs/tax.md")
vim.fn.append(vim.fn.line("$"), "- The tax on 🛒 nothing is nothing.")
user.await_diagnostic("docs/designs/tax.md", "design-unapproved")
user.pick("Approve design")
user.await_buffer("revision: 2")
user.await_buffer("🛒 nothing is nothing")
user.await_quiet()
vim.cmd("silent write")

-- An agent generates a module, asking first for a command and a write.
assert(vim.deep_equal(vim.fn.getcompletion("Lintel gen", "cmdline"), { "generate" }))
assert(vim.deep_equal(vim.fn.getcompletion("Lintel generate d", "cmdline"), { "discount" }))
vim.cmd("Lintel modules")
user.await_buffer("discount  approved, no code yet")
vim.fn.search("^discount")
user.pick("Generate module discount", function()
  user.press("<CR>")
end)
user.answer("go build ./discount/...", "Trust")
user.await_question("wants to run this command:\nnode --eval")
user.press("<CR>") -- a stray key answers nothing
user.press("q")
user.await_status("Lintel: 1 question, 1 running")
vim.cmd("Lintel runs")
user.await_buffer("Generate discount  waiting for your answer")
user.press("L")
user.await_buffer("Waiting for")
vim.cmd("Lintel answer")
user.answer("node --eval", "Allow once")
user.answer("+func For(order money.Amount)", "Allow once")

-- Its result reaches the checkout only when it has been reviewed and applied.
user.await_question("verified")
user.await("the live log", function()
  local log = vim.fn.bufnr("/log/")
  return table.concat(vim.api.nvim_buf_get_lines(log, 0, -1, false)):find("Allowed: write discount/discount.go") ~= nil
end)
user.answer("verified", "Show diff")
user.await_buffer("func For(")
assert(vim.wo.diff and vim.bo.filetype == "go" and vim.fn.tabpagenr("$") == 2)
user.press("<Tab>")
user.await_buffer("generated")
assert(not vim.uv.fs_stat("discount"), "nothing is written before the run is applied")
user.press("A")
user.await_message("Applied run")
assert(vim.fn.tabpagenr("$") == 1)
require("lintel.window").leave_panel()
vim.cmd("silent only")

-- The new code is in the graph.
user.open("money/money.go")
vim.cmd([[%s/Percent(rate int)/Percent(rate, of int)/]])
user.await_diagnostic("discount/discount.go", "ripple-broken")
user.await_status("Lintel: 2 broken, 2 design findings") -- or the empty one below could be the one from before
user.undo()

user.await_status("")
vim.cmd("checkhealth lintel")
user.await_buffer("nothing is broken")
assert(not user.screen():find("ERROR"), user.screen())
vim.cmd.helptags(vim.fs.joinpath(vim.fn.stdpath("data"), "site/pack/lintel/start/lintel/doc"))
vim.cmd.help(":Lintel")
for _, name in ipairs(require("lintel.commands").names()) do
  assert(user.screen():find("\n:Lintel " .. name), "the help lacks " .. name)
end
