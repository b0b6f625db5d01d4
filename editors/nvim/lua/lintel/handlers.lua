-- What the server may send unasked.
local levels = { vim.log.levels.ERROR, vim.log.levels.WARN, vim.log.levels.INFO }

---@param context lsp.HandlerContext
---@return vim.lsp.Client
local function client_of(context)
  return assert(vim.lsp.get_client_by_id(context.client_id))
end

---Neovim takes each request in a coroutine, so its answer can wait for the user.
---@param context lsp.HandlerContext
---@param question lintel.Question
---@return string
local function ask(context, question)
  local request = assert(coroutine.running())
  require("lintel.ask").put(client_of(context), question, function(answer)
    coroutine.resume(request, answer)
  end)
  return coroutine.yield()
end

---@type table<string, lsp.Handler>
local M = {}

M["lintel/changed"] = function(_, params, context)
  local client = vim.lsp.get_client_by_id(context.client_id)
  if client and not client:is_stopped() then
    require("lintel.status").refresh(client)
    local data = { client_id = client.id, topic = params.topic }
    vim.api.nvim_exec_autocmds("User", { pattern = "LintelChanged", modeline = false, data = data })
  end
end

M["lintel/showRun"] = function(_, params, context)
  require(params.view == "diff" and "lintel.review" or "lintel.log").open(client_of(context), params.run)
end

M["lintel/ask"] = function(_, question, context)
  return { answer = ask(context, question) }
end

M["window/showMessageRequest"] = function(_, params, context)
  local choices = vim.tbl_map(function(action)
    return action.title
  end, params.actions or {})
  local answer = ask(context, { message = params.message, choices = choices })
  return answer ~= "" and { title = answer } or vim.NIL
end

M["window/showMessage"] = function(_, params)
  vim.notify(params.message, levels[params.type] or vim.log.levels.INFO, { title = "Lintel" })
end

---Opens reports and designs in a split, so that the code they are about stays in view.
M["window/showDocument"] = function(_, params, context)
  if params.external then
    return { success = vim.ui.open(params.uri) ~= nil }
  end
  local buffer = vim.uri_to_bufnr(params.uri)
  local window = vim.fn.bufwinid(buffer)
  if window == -1 then
    require("lintel.window").leave_panel()
    vim.cmd.sbuffer(buffer)
  else
    vim.api.nvim_set_current_win(window)
  end
  vim.bo[buffer].buflisted = true
  vim.b[buffer].lintel_client = context.client_id -- reports lie outside the project
  vim.cmd.checktime(buffer) -- each impact report replaces the last
  if params.selection then
    vim.fn.cursor(params.selection.start.line + 1, 1)
  end
  return { success = true }
end

return M
