-- Runs before Quarto's own filters, which then number and link what this one adds.

local chinese

local function typst(code)
  return pandoc.RawBlock("typst", code)
end

local function between(opening, blocks, closing)
  return pandoc.Blocks(opening) .. blocks .. pandoc.Blocks(closing)
end

local function reference(label, mode)
  return pandoc.Cite("@" .. label, { pandoc.Citation(label, mode or "NormalCitation") })
end

local function is_exhibit_label(label)
  return label:match("^fig%-") or label:match("^tbl%-")
end

-- Where a section meets its task: in its figures and tables, or else in its last equation.
local function answer(heading, blocks)
  local labels, equation = pandoc.List(), nil
  local function collect(element)
    if is_exhibit_label(element.identifier) then labels:insert(element.identifier) end
  end
  blocks:walk({
    Div = collect,
    Figure = collect,
    Str = function(word) equation = word.text:match("^{#(eq%-[%w_-]+)") or equation end,
  })
  if #labels == 0 and not equation then return heading.content end
  local cell = pandoc.Inlines({})
  for _, label in ipairs(#labels > 0 and labels or { equation }) do
    if #cell > 0 then cell:extend(pandoc.Inlines(chinese and "、" or ", ")) end
    cell:insert(reference(label))
  end
  return cell
end

-- A row for each heading with a task, in the order of the document.
local function task_rows(blocks)
  local rows = pandoc.List()
  for start, heading in ipairs(blocks) do
    if heading.t == "Header" and heading.attributes.task then
      local section = pandoc.Blocks({})
      for k = start + 1, #blocks do
        if blocks[k].t == "Header" and blocks[k].level <= heading.level then break end
        section:insert(blocks[k])
      end
      local task = pandoc.utils.blocks_to_inlines(pandoc.read(heading.attributes.task).blocks)
      rows:insert(pandoc.Row({ pandoc.Cell(pandoc.Plain(task)), pandoc.Cell(pandoc.Plain(answer(heading, section))) }))
    end
  end
  return rows
end

local function with_rows(requirements, rows)
  return requirements:walk({
    Table = function(tasks)
      local typed = tasks.bodies[1] and tasks.bodies[1].body or pandoc.List()
      tasks.bodies = { { attr = pandoc.Attr(), body = rows .. typed, head = {}, row_head_columns = 0 } }
      return tasks
    end,
  })
end

local function listing(div)
  local file = div.attributes.file
  if FORMAT == "typst" then return between(typst('#listing("' .. file .. '")['), div.content, typst("]")) end
  if FORMAT == "docx" then
    return pandoc.Blocks(pandoc.Div(pandoc.Para(pandoc.Code(file)), { ["custom-style"] = "Compact" })) .. div.content
  end
  local summary = pandoc.RawBlock("html", "<details><summary><code>" .. file .. "</code></summary>")
  return between(summary, div.content, pandoc.RawBlock("html", "</details>"))
end

-- Chinese cites an equation with its brackets, as 式 (3).
local function bracketed(cite)
  local cited = cite.citations[1]
  if #cite.citations == 1 and cited.id:match("^eq%-") and cited.mode ~= "SuppressAuthor" and #cited.prefix == 0 then
    return { pandoc.Str("式\u{a0}("), reference(cited.id, "SuppressAuthor"), pandoc.Str(")") }
  end
end

local function is_equation(inline)
  return inline.t == "Math" and inline.mathtype == "DisplayMath"
end

-- The words before a displayed equation stay on its page.
local function with_lead_ins(blocks)
  local kept = pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    local at = block.t == "Para" and select(2, block.content:find_if(is_equation))
    if at and at > 1 then
      kept:insert(pandoc.Para({ table.unpack(block.content, 1, at - 1) }))
      block = pandoc.Para({ table.unpack(block.content, at) })
    end
    if at and #kept > 0 and kept[#kept].t == "Para" then
      kept:extend(between(typst("#block(sticky: true, width: 100%)["), pandoc.Blocks(kept:remove()), typst("]")))
    end
    kept:insert(block)
  end
  return kept
end

local function is_exhibit(block)
  return block.t == "Figure" or block.t == "Div" and is_exhibit_label(block.identifier)
end

-- Marks the places where page.typ may widen the spacing: around exhibits and above headings.
local function with_joints(blocks)
  local marked, above = pandoc.Blocks({}), nil
  for _, block in ipairs(blocks) do
    if block.t ~= "RawBlock" then
      if above and above.t ~= "Header" and (block.t == "Header" or is_exhibit(block) or is_exhibit(above)) then
        marked:insert(typst("#metadata(none)<joint>"))
      end
      above = block
    end
    marked:insert(block)
  end
  return marked
end

-- The package's exhibits are made for the width of a page.
local function spanning(div)
  local content = div.content[1]
  if content and content.format == "labreport" and not content.text:find(" .sized ", 1, true) then
    return between(typst('#place(auto, float: true, scope: "parent")['), pandoc.Blocks(div), typst("]"))
  end
end

function Pandoc(document)
  chinese = document.meta.chinese
  local rows = task_rows(document.blocks)
  local in_columns = document.meta["in-columns"]
  if FORMAT == "typst" and not in_columns then document.blocks = with_joints(document.blocks) end
  return document:walk({
    Div = function(div)
      if div.identifier == "tbl-tasks" then return with_rows(div, rows) end
      if in_columns and is_exhibit(div) then return spanning(div) end
      if div.classes:includes("lab-listing") then return listing(div) end
      if div.classes:includes("discussion") and FORMAT == "typst" then
        return between(typst("#discussion["), div.content, typst("]"))
      end
    end,
  }):walk({
    Cite = chinese and bracketed or nil,
    Blocks = FORMAT == "typst" and with_lead_ins or nil,
  })
end
