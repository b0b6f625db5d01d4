-- The scratch buffers in which the plugin shows things.
local M = {}

local namespace = vim.api.nvim_create_namespace("lintel")

---A line, as pieces of text, each with an optional highlight group.
---@alias lintel.Line [string, string?][]

---@param client vim.lsp.Client
---@param name string
---@return string
local function full_name(client, name)
  return ("lintel://%d/%s"):format(client.id, name)
end

---Makes a read-only buffer that goes when its window does. It replaces one of the same name.
---@param client vim.lsp.Client
---@param name string
---@return integer
function M.scratch(client, name)
  for _, old in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_valid(old) and vim.api.nvim_buf_get_name(old) == full_name(client, name) then
      vim.api.nvim_buf_delete(old, { force = true })
    end
  end
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buffer, full_name(client, name))
  vim.bo[buffer].bufhidden, vim.bo[buffer].modifiable = "wipe", false
  vim.b[buffer].lintel_client = client.id
  return buffer
end

---Shows a buffer across the bottom, and enters it.
---@param buffer integer
---@param height integer
---@param title string
---@param keys string what the keys do
---@return integer window
function M.open_below(buffer, height, title, keys)
  height = math.max(2, math.min(height, math.floor(vim.o.lines * 0.6)))
  local window = vim.api.nvim_open_win(buffer, true, { split = "below", win = -1, height = height })
  local options = vim.wo[window][0]
  options.number, options.relativenumber, options.list, options.spell, options.diff = false, false, false, false, false
  options.signcolumn, options.foldenable, options.winfixheight, options.cursorline = "no", false, true, true
  M.title(window, title, keys)
  vim.b[buffer].lintel_panel = true
  M.map(buffer, "q", "Close", function()
    vim.api.nvim_buf_delete(buffer, { force = true })
  end)
  return window
end

---@param window integer
---@param title string stays text, whatever it holds
---@param keys string
function M.title(window, title, keys)
  vim.wo[window][0].winbar = ("%s%%<%%=%%#Comment#%s"):format(title:gsub("%%", "%%%%"), keys)
end

---Goes to a window in which a file may be opened.
function M.leave_panel()
  for _, window in ipairs({ 0, vim.fn.win_getid(vim.fn.winnr("#")), unpack(vim.api.nvim_tabpage_list_wins(0)) }) do
    local buffer = vim.api.nvim_win_get_buf(window)
    if not vim.b[buffer].lintel_panel and vim.api.nvim_win_get_config(window).relative == "" then
      return vim.api.nvim_set_current_win(window)
    end
  end
end

---@param buffer integer
---@param key string
---@param description string
---@param action fun()
function M.map(buffer, key, description, action)
  vim.keymap.set("n", key, action, { buffer = buffer, nowait = true, desc = description })
end

---@param buffer integer
---@param lines string[]
---@param from? integer the first line to replace, from 0
function M.set_text(buffer, lines, from)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, from or 0, -1, false, lines)
  vim.bo[buffer].modifiable = false
end

---@param buffer integer
---@param lines lintel.Line[]
function M.paint(buffer, lines)
  local texts, marks = {}, {}
  for row, line in ipairs(lines) do
    texts[row] = ""
    for _, piece in ipairs(line) do
      local from = #texts[row]
      texts[row] = texts[row] .. piece[1]:gsub("\n", " ")
      table.insert(marks, { row - 1, from, { end_col = #texts[row], hl_group = piece[2] } })
    end
  end
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  M.set_text(buffer, texts)
  for _, mark in ipairs(marks) do
    vim.api.nvim_buf_set_extmark(buffer, namespace, unpack(mark))
  end
end

---@param text string
---@return string[]
function M.lines_of(text)
  return vim.split((text:gsub("\r\n", "\n"):gsub("\n$", "")), "\n", { plain = true })
end

return M
