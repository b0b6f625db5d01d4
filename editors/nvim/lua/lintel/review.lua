-- A run's files before and after, side by side in a tab of their own.
local server = require("lintel.server")
local window = require("lintel.window")

local M = {}

---@class lintel.RunFile
---@field file string
---@field change string
---@field before string
---@field after string
---@field opaque? boolean

---@class lintel.Review
---@field client vim.lsp.Client
---@field run lintel.Run
---@field files lintel.RunFile[]
---@field windows { before: integer, after: integer }

local decisions = { { "A", "apply", "lintel.applyRun" }, { "X", "discard", "lintel.discardRun" } }

---@param review lintel.Review
local function close(review)
  for _, shown in pairs(review.windows) do
    if vim.api.nvim_win_is_valid(shown) then
      vim.api.nvim_buf_delete(vim.api.nvim_win_get_buf(shown), { force = true })
    end
  end
end

---@param review lintel.Review
---@param index integer
local function show(review, index)
  local file, count = review.files[index], #review.files
  for side, shown in pairs(review.windows) do
    local buffer = window.scratch(review.client, ("%s/%s/%s"):format(review.run.id, side, file.file))
    window.set_text(
      buffer,
      window.lines_of(file.opaque and "Not shown: the file is binary or over 1 MB." or file[side])
    )
    vim.api.nvim_win_set_buf(shown, buffer)
    vim.bo[buffer].filetype = vim.filetype.match({ filename = file.file, buf = buffer }) or ""
    vim.api.nvim_win_call(shown, vim.cmd.diffthis)

    local keys = {}
    for key, step in pairs(count > 1 and { ["<Tab>"] = 1, ["<S-Tab>"] = -1 } or {}) do
      keys[1] = "<Tab> next"
      window.map(buffer, key, "Another file", function()
        if vim.iter(vim.tbl_values(review.windows)):all(vim.api.nvim_win_is_valid) then
          show(review, (index - 1 + step) % count + 1)
        end
      end)
    end
    for _, decision in ipairs(decisions) do
      local key, word, command = unpack(decision)
      local offered = vim.iter(review.run.actions):find(function(action)
        return action.command == command
      end)
      if offered then
        table.insert(keys, key .. " " .. word)
        window.map(buffer, key, word, function()
          close(review)
          server.act(review.client, offered)
        end)
      end
    end
    window.map(buffer, "q", "Close", function()
      close(review)
    end)
    if side == "before" then
      window.title(shown, ("%d/%d %s (%s)"):format(index, count, file.file, file.change), "")
    else
      window.title(shown, "", table.concat(keys, "  ") .. "  q close")
    end
  end
end

---@param client vim.lsp.Client
---@param run string
function M.open(client, run)
  server.request(client, "lintel/runFiles", { run = run }, function(result)
    if not result then
      return
    elseif #result.files == 0 then
      return vim.notify(("Lintel: run %s has changed no files"):format(run))
    end
    for _, old in ipairs(vim.api.nvim_list_wins()) do
      if vim.api.nvim_win_is_valid(old) and vim.w[old].lintel_review then
        vim.api.nvim_buf_delete(vim.api.nvim_win_get_buf(old), { force = true })
      end
    end
    vim.cmd.tabnew()
    vim.bo.bufhidden = "wipe"
    local before = vim.api.nvim_get_current_win()
    local after = vim.api.nvim_open_win(0, true, { split = "right" })
    vim.w[before].lintel_review, vim.w[after].lintel_review = true, true
    show({ client = client, run = result.run, files = result.files, windows = { before = before, after = after } }, 1)
  end)
end

return M
