-- A run's log, which grows while the run goes on.
local server = require("lintel.server")
local window = require("lintel.window")

local M = {}

---Follows the end only while the cursor is there.
---@param buffer integer
---@param text string
local function append(buffer, text)
  local last, shown = vim.api.nvim_buf_line_count(buffer), vim.fn.bufwinid(buffer)
  local at_end = shown ~= -1 and vim.fn.line(".", shown) == last
  local unfinished = vim.api.nvim_buf_get_lines(buffer, -2, -1, false)[1]
  window.set_text(buffer, vim.split(unfinished .. text, "\n", { plain = true }), last - 1)
  if at_end then
    vim.api.nvim_win_set_cursor(shown, { vim.api.nvim_buf_line_count(buffer), 0 })
  end
end

---@param client vim.lsp.Client
---@param run string
function M.open(client, run)
  local buffer, offset = window.scratch(client, "log/" .. run), 0
  window.open_below(buffer, 12, "Log of run " .. run, "T transcript  S stop  q close")
  window.map(buffer, "T", "Show the transcript", function()
    server.execute(client, "lintel.showTranscript", { run = run })
  end)
  window.map(buffer, "S", "Stop the run", function()
    server.execute(client, "lintel.cancelRun", { run = run })
  end)

  local gone = false
  local function is_open()
    return not gone and vim.api.nvim_buf_is_valid(buffer)
  end
  local function read(done)
    server.request(client, "lintel/runLog", { run = run, offset = offset }, function(part)
      gone = part == nil
      if not is_open() then
        return done()
      end
      append(buffer, part.text)
      offset = part.next
      if part.more then
        read(done)
      else
        done()
      end
    end)
  end
  server.follow(client, { "runs" }, is_open, read)
end

return M
