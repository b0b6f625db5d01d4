-- Stands in for the user of a real Neovim. nvim_test.go runs each story with `nvim -l`, under which
-- a failed assertion exits 1.
local M = {}

---@type string[]
local messages = {}

---@diagnostic disable-next-line: duplicate-set-field
vim.notify = function(message)
  print("told: " .. message)
  table.insert(messages, message)
end

---@return string
function M.screen()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), "\n")
end

---@param what string
---@param condition fun(): boolean?
function M.await(what, condition)
  local function met()
    -- Neovim 0.11's own syntax/sh.vim leaves a silenced error behind.
    assert(vim.v.errmsg == "" or vim.v.errmsg:find("ShFold"), vim.v.errmsg)
    return condition() == true
  end
  if not vim.wait(90000, met, 10) then
    error(("never saw %s; buffer:\n%s\ndiagnostics: %s"):format(what, M.screen(), vim.inspect(vim.diagnostic.get())), 2)
  end
  print("saw " .. what)
end

---@param text string
function M.await_buffer(text)
  M.await("a buffer with " .. text, function()
    return M.screen():find(text, 1, true) ~= nil
  end)
end

---Waits for a message that has not been awaited before.
---@param text string
function M.await_message(text)
  M.await("the message " .. text, function()
    return table.concat(messages, "\n"):find(text, 1, true) ~= nil
  end)
  messages = {}
end

---@param text string
function M.await_status(text)
  M.await(("the status %q"):format(text), function()
    return require("lintel").statusline() == text
  end)
end

---@param keys string
function M.press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "mtx", false)
end

---@param file string
function M.open(file)
  vim.cmd.edit(file)
  M.await("Lintel attach to " .. file, function()
    return #vim.lsp.get_clients({ name = "lintel", bufnr = 0 }) == 1
  end)
end

---@param file string
---@param code string
---@return vim.Diagnostic[]
function M.diagnostics(file, code)
  return vim.tbl_filter(function(d)
    return d.code == code and vim.api.nvim_buf_get_name(d.bufnr) == vim.fs.abspath(file)
  end, vim.diagnostic.get())
end

---@param file string
---@param code string
---@return vim.Diagnostic
function M.await_diagnostic(file, code)
  M.await(code .. " in " .. file, function()
    return #M.diagnostics(file, code) > 0
  end)
  return M.diagnostics(file, code)[1]
end

function M.await_quiet()
  M.await("every diagnostic clear", function()
    return #vim.diagnostic.get() == 0
  end)
end

function M.undo()
  vim.cmd("silent undo 0")
  M.await_quiet()
end

---Picks the first item that starts with a text, from the menu that `open` brings up.
---@param wanted string
---@param open? fun() by default, the code actions
function M.pick(wanted, open)
  local labels
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.select = function(items, options, on_choice)
    labels = vim.tbl_map(options.format_item, items)
    for i, label in ipairs(labels) do
      if vim.startswith(label, wanted) then
        return on_choice(items[i], i)
      end
    end
    error(("no %s among %s"):format(wanted, vim.inspect(labels)))
  end
  (open or vim.lsp.buf.code_action)()
  M.await("a menu with " .. wanted, function()
    return labels ~= nil
  end)
end

---@param text string what the next input box gets
function M.will_type(text)
  ---@diagnostic disable-next-line: duplicate-set-field
  vim.ui.input = function(_, on_confirm)
    on_confirm(text)
  end
end

---@param text string
function M.await_question(text)
  M.await("a question with " .. text, function()
    return vim.endswith(vim.api.nvim_buf_get_name(0), "/question") and M.screen():find(text, 1, true) ~= nil
  end)
end

---Answers with the keys that a user would press.
---@param text string
---@param choice string
function M.answer(text, choice)
  M.await_question(text)
  local question = vim.api.nvim_get_current_buf()
  M.press(assert(M.screen():match("\n  (%d)  " .. vim.pesc(choice)), M.screen()) .. "<CR>")
  M.await("the question close", function()
    return not vim.api.nvim_buf_is_valid(question)
  end)
end

return M
