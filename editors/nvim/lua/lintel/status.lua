-- Keeps each server's status at hand, so that a status line never waits.
local M = {}

---@class lintel.Status
---@field text string
---@field tooltip string
---@field level "ok"|"busy"|"warning"|"error"

---@type table<integer, lintel.Status>
local by_client = {}

---@param client? vim.lsp.Client
---@return lintel.Status?
function M.of(client)
  return client and by_client[client.id]
end

---@param client vim.lsp.Client
function M.refresh(client)
  require("lintel.server").request(client, "lintel/status", nil, function(status)
    if not vim.deep_equal(status, by_client[client.id]) then
      by_client[client.id] = status
      vim.api.nvim_exec_autocmds("User", { pattern = "LintelStatus", modeline = false, data = status })
      vim.cmd.redrawstatus({ bang = true })
    end
  end)
end

return M
