-- Finds the server of the current project, and talks to it. docs/protocol.md describes the messages.
local M = {}

---@param message string
function M.complain(message)
  vim.notify("Lintel: " .. message, vim.log.levels.ERROR)
end

---@param source integer|string a buffer or a folder
---@return string?
function M.root_of(source)
  local root = vim.fs.root(source, ".git") or vim.fs.root(source, ".lintel")
  return root ~= vim.uv.os_homedir() and root or nil
end

---The server of the current buffer or, for a buffer of no project, that of the working folder.
---@return vim.lsp.Client?
function M.find()
  local client = vim.lsp.get_client_by_id(vim.b.lintel_client or 0)
    or vim.lsp.get_clients({ name = "lintel", bufnr = 0 })[1]
  if client then
    return client
  end
  local place = vim.bo.buftype == "" and vim.api.nvim_buf_get_name(0) or ""
  for _, path in ipairs({ place, vim.fn.getcwd() }) do
    for _, candidate in ipairs(vim.lsp.get_clients({ name = "lintel" })) do
      if path ~= "" and candidate.root_dir and vim.fs.relpath(candidate.root_dir, path) then
        return candidate
      end
    end
  end
end

---Like find, but starts a server if need be, as for a plan in an empty folder. It says why it returns nil.
---@return vim.lsp.Client?
function M.need()
  local client = M.find()
  if client then
    return client
  end
  local config = vim.lsp.config.lintel
  local root = vim.bo.buftype == "" and M.root_of(0) or M.root_of(vim.fn.getcwd()) or vim.fn.getcwd()
  if not config or not config.cmd then
    return M.complain("the server is not set up; see :checkhealth lintel")
  elseif root == vim.uv.os_homedir() then
    return M.complain("open a project first")
  end
  local id = vim.lsp.start(vim.tbl_extend("force", config, { root_dir = root }), { attach = false })
  local function ready()
    return id ~= nil and vim.lsp.get_clients({ id = id })[1] ~= nil
  end
  if not vim.wait(10000, ready, 10) then
    return M.complain("the server did not start; see :checkhealth lintel")
  end
  return vim.lsp.get_clients({ id = id })[1]
end

---@param client vim.lsp.Client
---@param arguments? table
---@return table
local function about(client, arguments)
  return vim.tbl_extend("keep", arguments or {}, { uri = vim.uri_from_fname(client.root_dir) })
end

---Sends one of Lintel's requests, and shows its failure. `use` is then called with nil.
---@param client vim.lsp.Client
---@param method string
---@param arguments? table
---@param use fun(result: any)
function M.request(client, method, arguments, use)
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request(method, about(client, arguments), function(err, result)
    if err then
      M.complain(err.message)
    end
    use(result)
  end)
end

---For completion, which cannot wait long or show a failure.
---@param method string
---@return any?
function M.request_now(method)
  local client = M.find()
  ---@diagnostic disable-next-line: param-type-mismatch
  local response = client and client:request_sync(method, about(client), 500)
  return response and response.result
end

---@param client vim.lsp.Client
---@param action lsp.Command
function M.act(client, action)
  M.request(
    client,
    "workspace/executeCommand",
    { command = action.command, arguments = action.arguments },
    function() end
  )
end

---@param client vim.lsp.Client
---@param command string
---@param arguments? table
function M.execute(client, command, arguments)
  M.act(client, { title = command, command = command, arguments = { about(client, arguments) } })
end

---Executes a command on a text, which it asks for if none is given.
---@param client vim.lsp.Client
---@param command string
---@param prompt string
---@param given? string
function M.execute_on_text(client, command, prompt, given)
  local function send(text)
    if text and vim.trim(text) ~= "" then
      M.execute(client, command, { text = text })
    end
  end
  if given then
    send(given)
  else
    vim.ui.input({ prompt = prompt }, send)
  end
end

---Calls `refresh` now and after each change of a topic, one at a time, until it is no longer `wanted`.
---@param client vim.lsp.Client
---@param topics string[]
---@param wanted fun(): boolean
---@param refresh fun(done: fun())
function M.follow(client, topics, wanted, refresh)
  local busy, again = false, false
  local function run()
    if busy then
      again = true
      return
    end
    busy, again = true, false
    refresh(function()
      busy = false
      if again and wanted() then
        run()
      end
    end)
  end
  vim.api.nvim_create_autocmd("User", {
    pattern = "LintelChanged",
    callback = function(event)
      if client:is_stopped() or not wanted() then
        return true
      elseif event.data.client_id == client.id and vim.list_contains(topics, event.data.topic) then
        run()
      end
    end,
  })
  run()
end

return M
