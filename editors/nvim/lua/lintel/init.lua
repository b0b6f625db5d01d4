-- Attaches Lintel's language server beside any others, and presents its answers. All logic is the server's.
local M = {}

---@class lintel.Options
---@field cmd? string[] Starts the server. Default: `{ "lintel", "lsp" }`.
---@field base? string Measure every change from the merge base with this git ref.
---@field agent? string The agent profile for jobs, in place of the settings' choice.
---@field restricted? boolean Keep the diagnostics and views, and refuse to run anything.

---What setup() was given, with defaults; nil until then.
---@type lintel.Options?
M.options = nil

-- Markdown and YAML are for designs, the project graph and settings.
local filetypes = {
  "go",
  "gomod",
  "gowork",
  "python",
  "c",
  "cpp",
  "rust",
  "java",
  "javascript",
  "javascriptreact",
  "typescript",
  "typescriptreact",
  "vue",
  "svelte",
  "markdown",
  "yaml",
}

---Attaches only inside a project, so that a stray note or a library's source is not indexed.
---@param buffer integer
---@param attach fun(root: string)
local function find_root(buffer, attach)
  local root = require("lintel.server").root_of(buffer)
  if root and vim.bo[buffer].buftype == "" then
    attach(root)
  end
end

---@param options? lintel.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify("Lintel needs Neovim 0.11 or later", vim.log.levels.ERROR)
    return
  end
  options = vim.tbl_extend("keep", options or {}, { cmd = { "lintel", "lsp" } })
  vim.validate("cmd", options.cmd, "table")
  vim.validate("base", options.base, "string", true)
  vim.validate("agent", options.agent, "string", true)
  vim.validate("restricted", options.restricted, "boolean", true)
  M.options = options
  vim.cmd.runtime("plugin/lintel.lua") -- in case the plugin was added to 'runtimepath' after start-up
  if vim.fn.executable(options.cmd[1]) == 0 then
    local advice = "Lintel cannot run %q: put it on your PATH, or give setup() a cmd"
    vim.notify(advice:format(options.cmd[1]), vim.log.levels.WARN)
    return
  end
  vim.lsp.config("lintel", {
    cmd = options.cmd,
    filetypes = filetypes,
    root_dir = find_root,
    init_options = { extension = true, base = options.base, agent = options.agent, restricted = options.restricted },
    -- Most servers count in UTF-16, and Neovim warns of a buffer whose servers differ.
    capabilities = { general = { positionEncodings = { "utf-16" } } },
    handlers = require("lintel.handlers"),
  })
  vim.lsp.enable("lintel")
end

---For 'statusline': a few words on the current buffer's project, or "" when all is quiet. It never waits.
---@return string
function M.statusline()
  local status = require("lintel.status").of(require("lintel.server").find())
  return status and status.text ~= "" and "Lintel: " .. status.text or ""
end

return M
