-- The editor loop in a real Neovim, in a committed copy of the sample. nvim_test.go runs it with
-- `nvim -l`, under which a failed assertion exits 1.
vim.opt.runtimepath:prepend(arg[1])
require("lintel").setup()

---@type string[]
local prompts = {}
---@type string[]
local preferred = {}

---Stands in for the user, who picks the first item that starts with a preferred text.
---@diagnostic disable-next-line: duplicate-set-field
vim.ui.select = function(items, options, on_choice)
  table.insert(prompts, options.prompt)
  local labels = vim.tbl_map(options.format_item, items)
  for _, wanted in ipairs(preferred) do
    for i, label in ipairs(labels) do
      if vim.startswith(label, wanted) then
        print(("%s -> %s"):format(options.prompt, label))
        return on_choice(items[i], i)
      end
    end
  end
  print(("%s: no wanted choice among %s"):format(options.prompt, vim.inspect(labels)))
  os.exit(1)
end

---@param what string
---@param condition fun(): boolean
local function await(what, condition)
  assert(
    vim.wait(90000, condition, 10),
    ("never saw %s; diagnostics: %s"):format(what, vim.inspect(vim.diagnostic.get()))
  )
  print("saw " .. what)
end

---@param file string
local function open(file)
  vim.cmd.edit(file)
  await("Lintel attach to " .. file, function()
    return #vim.lsp.get_clients({ name = "lintel", bufnr = 0 }) == 1
  end)
end

---@param file string
---@param code string
---@return vim.Diagnostic
local function await_diagnostic(file, code)
  local found
  await(code .. " in " .. file, function()
    found = vim.iter(vim.diagnostic.get()):find(function(d)
      return d.code == code and vim.api.nvim_buf_get_name(d.bufnr) == vim.fs.abspath(file)
    end)
    return found ~= nil
  end)
  return found
end

local function undo()
  vim.cmd("silent undo 0")
  await("every diagnostic clear", function()
    return #vim.diagnostic.get() == 0
  end)
end

---@param ... string the action, then the answers to its questions
local function pick(...)
  preferred = { ... }
  vim.lsp.buf.code_action()
end

---@param text string
local function await_prompt(text)
  await("a prompt with " .. text, function()
    return table.concat(prompts, "\n"):find(text, 1, true) ~= nil
  end)
end

---@param text string
local function await_buffer(text)
  await("a buffer with " .. text, function()
    return vim.fn.search("\\V" .. text, "cnw") > 0
  end)
end

-- An unsaved change breaks a closed file.
open("tax/tax.go")
vim.cmd([[%s/Owed(order money.Amount)/Owed(order money.Amount, region string)/]])
local broken = await_diagnostic("cart/cart.go", "ripple-broken")
assert(not vim.api.nvim_buf_is_loaded(broken.bufnr), "cart.go should be closed")
assert(broken.message:find("2 arguments"), broken.message)
local impact = await_diagnostic("tax/tax.go", "ripple-impact")
assert(impact.severity == vim.diagnostic.severity.WARN, "cart is critical")
assert(vim.endswith(impact.user_data.lsp.relatedInformation[1].location.uri, "/cart/cart.go"))
pick("Show impact")
await_buffer("cart (critical)")
vim.cmd.close()
undo()

-- Python and TypeScript share the server.
open("reports/sales.py")
vim.cmd([[%s/def revenue/def turnover/]])
await_diagnostic("reports/daily.py", "ripple-broken")
undo()
open("web/src/price.ts")
vim.cmd([[%s/cents: number/cents: number, currency: string/]])
await_diagnostic("web/src/receipt.ts", "ripple-broken")
undo()
assert(#vim.lsp.get_clients() == 1)

-- The gate objects to an import that the design does not list.
open("money/money.go")
vim.fn.append(2, 'import _ "shop/tax"')
assert(await_diagnostic("money/money.go", "design-dependency").lnum == 2)
undo()

-- Approving an unsaved design raises its revision in the buffer.
open("docs/designs/tax.md")
vim.fn.append(vim.fn.line("$"), "- The tax on 🛒 nothing is nothing.")
await_diagnostic("docs/designs/tax.md", "design-unapproved")
pick("Approve design")
await_buffer("revision: 2")
await_buffer("🛒 nothing is nothing")
await("the approval", function()
  return #vim.diagnostic.get() == 0
end)
vim.cmd("silent write")

-- An agent generates a module, which reaches the checkout only when applied.
open("docs/designs/discount.md")
pick("Generate module discount", "Trust", "Allow once", "Show diff")
await_prompt("go build ./discount/...")
await_prompt("wants to write discount/discount.go")
await_prompt("verified")
await_buffer("+func For(")
vim.cmd.close()
assert(not vim.uv.fs_stat("discount"), "nothing is written before the run is applied")
pick("Apply run")
await("the generated file", function()
  return vim.uv.fs_stat("discount/discount.go") ~= nil
end)

-- The new code is in the graph.
open("money/money.go")
vim.cmd([[%s/Percent(rate int)/Percent(rate, of int)/]])
await_diagnostic("discount/discount.go", "ripple-broken")
undo()
