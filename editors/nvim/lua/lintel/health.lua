-- :checkhealth lintel
local M = {}

---@param command string[]
---@return string? output nil if it could not run
local function output_of(command)
  local started, process = pcall(vim.system, command, { text = true })
  local result = started and process:wait(10000)
  return result and result.code == 0 and vim.trim(result.stdout) or nil
end

---@param client vim.lsp.Client
local function check_server(client)
  ---@diagnostic disable-next-line: param-type-mismatch
  local status = (client:request_sync("lintel/status", vim.empty_dict(), 5000) or {}).result
  if not status then
    return vim.health.error(
      client.root_dir .. ": the server does not answer",
      "Its log is " .. vim.lsp.log.get_filename()
    )
  end
  local report = status.level == "error" and vim.health.error or vim.health.ok
  report(status.tooltip)
end

function M.check()
  vim.health.start("Lintel")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Lintel needs Neovim 0.11 or later")
  end
  local options = require("lintel").options
  if not options then
    return vim.health.error("setup() was not called", 'Add require("lintel").setup() to your configuration')
  end
  local program = vim.fn.exepath(options.cmd[1])
  if program == "" then
    return vim.health.error(options.cmd[1] .. " was not found", "Put it on your PATH, or give setup() a cmd")
  end
  vim.health.ok("The server is " .. program)
  local git = output_of({ "git", "--version" })
  if git then
    vim.health.ok(git)
  else
    vim.health.error("git was not found", "Ripple compares your code with its last commit, so it needs git")
  end

  vim.health.start("Projects")
  local clients = vim.lsp.get_clients({ name = "lintel" })
  if #clients == 0 then
    vim.health.info("None is open. Lintel attaches to source files and designs inside a git repository.")
  end
  for _, client in ipairs(clients) do
    vim.health.info(
      ("%s, with lintel %s"):format(client.root_dir, (client.server_info or {}).version or "of no known version")
    )
    check_server(client)
  end
  vim.health.info("`lintel doctor`, in a terminal, checks the project's settings and agents.")
end

return M
