-- Puts the server's questions to the user, one at a time, with the command or diff that each is about.
local server = require("lintel.server")
local window = require("lintel.window")

local M = {}

---@class lintel.Question
---@field message string
---@field choices string[]
---@field run? string
---@field detail? string
---@field language? string
---@field freeText? boolean

---@class lintel.Asking
---@field client vim.lsp.Client
---@field question lintel.Question
---@field reply fun(answer: string)
---@field buffer? integer once it is shown
---@field origin? integer the window that the user was in

---@type lintel.Asking[]
local queue = {}

local own_words = "Answer in your own words…"
local autopilot = "autopilot" -- in place of a run's id, for its own questions
local syntaxes = { diff = true, sh = true, markdown = true }

local show_next

---@param asking lintel.Asking
---@param answer string
---@param closing? boolean its window is already going
local function settle(asking, answer, closing)
  local index = vim.iter(ipairs(queue)):find(function(_, waiting)
    return waiting == asking
  end)
  if not index then
    return
  end
  table.remove(queue, index)
  if vim.api.nvim_get_current_buf() == asking.buffer and not closing and vim.api.nvim_win_is_valid(asking.origin) then
    vim.api.nvim_set_current_win(asking.origin)
  end
  vim.schedule(function()
    if asking.buffer and vim.api.nvim_buf_is_valid(asking.buffer) then
      vim.api.nvim_buf_delete(asking.buffer, { force = true })
    end
    asking.reply(answer)
    show_next()
  end)
end

---@param asking lintel.Asking
---@param choice? string
local function choose(asking, choice)
  if choice == own_words then
    vim.ui.input({ prompt = "Answer: " }, function(text)
      if text and vim.trim(text) ~= "" then
        settle(asking, text)
      end
    end)
  elseif choice then
    settle(asking, choice)
  end
end

---The cursor starts on the question, so that a key meant for another window answers nothing.
---@param asking lintel.Asking
local function show(asking)
  local question, lines = asking.question, {}
  for _, text in ipairs(window.lines_of(question.message)) do
    table.insert(lines, { { text, "Title" } })
  end
  local first_detail = #lines + 1
  for _, text in ipairs(question.detail and window.lines_of(question.detail) or {}) do
    table.insert(lines, { { text } })
  end
  table.insert(lines, {})
  local before_choices = #lines
  local choices = vim.list_extend(vim.list_slice(question.choices), question.freeText and { own_words } or {})
  for i, choice in ipairs(choices) do
    table.insert(lines, { { ("  %d  "):format(i), "Number" }, { choice } })
  end

  local buffer = window.scratch(asking.client, "question")
  asking.buffer, asking.origin = buffer, vim.api.nvim_get_current_win()
  window.paint(buffer, lines)
  local keys = ("1-%d then <CR> answer  q later"):format(#choices)
  local shown = window.open_below(buffer, #lines + 2, "Lintel asks", keys)
  vim.wo[shown][0].wrap, vim.wo[shown][0].linebreak = true, true
  if syntaxes[question.language] then
    vim.cmd(("syntax include @lintelDetail syntax/%s.vim"):format(question.language))
    local region = [[syntax region lintelDetail start=/\%%%dl/ end=/\%%%dl/ keepend contains=@lintelDetail]]
    vim.cmd(region:format(first_detail, before_choices))
    vim.cmd("syntax sync fromstart")
  end
  for i = 1, math.min(#choices, 9) do
    window.map(buffer, tostring(i), "Go to " .. choices[i], function()
      vim.fn.cursor(before_choices + i, 3)
    end)
  end
  window.map(buffer, "<CR>", "Answer", function()
    choose(asking, choices[vim.fn.line(".") - before_choices])
  end)
  window.map(buffer, "q", "Answer later", function()
    settle(asking, "")
  end)
  vim.api.nvim_create_autocmd("BufWipeout", {
    buffer = buffer,
    callback = function()
      settle(asking, "", true)
    end,
  })
end

---Waits until the user is not in the middle of typing.
function show_next()
  local asking = queue[1]
  if not asking or asking.buffer then
    return
  elseif vim.list_contains({ "n", "nt" }, vim.api.nvim_get_mode().mode) and vim.fn.getcmdwintype() == "" then
    show(asking)
  else
    vim.defer_fn(show_next, 200)
  end
end

---@param id string
---@param result table the board or the runs
---@return boolean
local function is_asking(id, result)
  if id == autopilot then
    return #(result.questions or {}) > 0
  end
  return vim.iter(result.runs or {}):any(function(run)
    return run.id == id and run.state == "asking"
  end)
end

---Withdraws a question once it has been answered elsewhere.
---@param asking lintel.Asking
local function watch(asking)
  local own = asking.question.run == autopilot
  server.follow(asking.client, { own and "autopilot" or "runs" }, function()
    return vim.list_contains(queue, asking)
  end, function(done)
    server.request(asking.client, own and "lintel/board" or "lintel/runs", nil, function(result)
      if not is_asking(asking.question.run, result or {}) then
        settle(asking, "")
      end
      done()
    end)
  end)
end

---@param client vim.lsp.Client
---@param question lintel.Question
---@param reply fun(answer: string) called once, with "" if the question is dismissed
function M.put(client, question, reply)
  local asking = { client = client, question = question, reply = reply }
  if question.run then
    for _, earlier in ipairs(vim.list_slice(queue)) do
      -- A run asks one thing at a time, and autopilot may ask several.
      local replaces = question.run ~= autopilot or vim.deep_equal(earlier.question, question)
      if earlier.question.run == question.run and replaces then
        settle(earlier, "")
      end
    end
  end
  table.insert(queue, asking)
  if question.run then
    watch(asking)
  end
  vim.schedule(show_next)
end

return M
