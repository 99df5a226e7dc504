-- LaTeX as LaTeX sets it: old font switches, line breaks, tags, labels and references.

local FONTS = { rm = "mathrm", bf = "mathbf", it = "mathit", sf = "mathsf", tt = "mathtt", cal = "mathcal" }
local OPERATORS = { argmin = "arg\\,min", argmax = "arg\\,max" }
local EQUATIONS = { equation = true, align = true, gather = true, multline = true, eqnarray = true, displaymath = true }
local KINDS = { fig = true, tbl = true, eq = true, sec = true, lst = true }

local labels, tags, unlabelled = {}, {}, 0 -- Quarto's label for each of LaTeX's; the tag for each of Quarto's

local function quarto_label(kind, name)
  if KINDS[name:match("^(%a+)%-")] then return name end
  return kind .. "-" .. name:gsub("[^%w\128-\255]+", "-")
end

local function labelled(kind, name)
  labels[name] = quarto_label(kind, name)
  return labels[name]
end

-- A switch such as \rm lasts to the end of its group, cell or row.
local function without_switches(tex)
  for start, name, from in tex:gmatch("()\\(%a+)()") do
    if FONTS[name] then
      local outline = tex:sub(from):gsub("\\[{}]", ".."):gsub("%b{}", function(group) return ("."):rep(#group) end)
      local length = #outline
      for _, ending in ipairs({ "[}&]", "\\\\", "\\right%A", "\\end%A" }) do
        length = math.min(length, (outline:find(ending) or math.huge) - 1)
      end
      local set = ("\\%s{%s}"):format(FONTS[name], tex:sub(from, from + length - 1))
      return without_switches(tex:sub(1, start - 1) .. set .. tex:sub(from + length))
    end
  end
  return tex
end

-- Typst takes \| for a relation, and sets its scripts above and below it.
local function with_norms(tex)
  local count = 0
  local paired = tex:gsub("||", "\\|"):gsub("(\\?%a*%s*)\\|", function(before)
    if before:find("^\\left") or before:find("^\\right") or before:find("^\\[Bb]ig") or before == "\\" then return end
    count = count + 1
    return before .. (count % 2 == 1 and "\\lVert " or "\\rVert ")
  end)
  return count % 2 == 0 and not tex:find("{[lcr|]*||[lcr|]*}") and paired or tex
end

-- Bars that enclose something are brackets. That of P(a|b) follows an operand, and is left alone.
local function with_moduli(tex)
  if tex:find("\\begin{array") or tex:find("\\[{|]") or tex:find("\\left") or tex:find("\\[Bb]ig") then return tex end
  return (("=" .. tex):gsub("([=+<>,({-]%s*)|([^|,]+)|", "%1\\lvert %2\\rvert "):sub(2))
end

local function blanked(text)
  return ("."):rep(#text)
end

-- The rows of a formula, apart from those of the matrices and other environments in it.
local function rows(tex)
  local outline = tex:gsub("\\begin%f[%A]", "\1....."):gsub("\\end%f[%A]", "...\2")
  outline = outline:gsub("%b\1\2", blanked):gsub("%b{}", blanked)
  local found, from = pandoc.List(), 1
  for at, after in outline:gmatch("()\\\\()") do
    found:insert(tex:sub(from, at - 1))
    from = after
  end
  if tex:find("%S", from) then found:insert(tex:sub(from)) end
  return found, outline:find("&") ~= nil
end

local function readable(tex, is_display)
  tex = with_moduli(with_norms(without_switches(tex))):gsub("(%d ?)%%", "%1\\%%")
  tex = tex:gsub("\\(%a+)", function(name) return OPERATORS[name] and "\\operatorname*{" .. OPERATORS[name] .. "}" end)
  tex = tex:gsub("\\tag%*?%s*(%b{})", "\\qquad(\\text%1)")
  local lines, is_aligned = rows(tex)
  if #lines == 1 and is_aligned and not tex:find("\\begin") then return (lines[1]:gsub("%f[\\&]&", "")) end
  if is_display and (#lines > 1 or is_aligned) then
    local environment = is_aligned and "aligned" or "gathered"
    return ("\\begin{%s}%s\\end{%s}"):format(environment, table.concat(lines, "\\\\"), environment)
  end
  return #lines == 1 and lines[1] or tex
end

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

-- One displayed formula, with its tag or with the label by which Quarto numbers it.
local function equation(tex, label, is_numbered)
  local name = tex:match("\\label%s*{(.-)}")
  label = label or name and quarto_label("eq", name)
  for each in tex:gmatch("\\label%s*{(.-)}") do labels[each] = label end
  tex = tex:gsub("\\label%s*%b{}", "")
  local tag = count(tex, "\\tag%A") == 1 and tex:match("\\tag%*?%s*(%b{})")
  if tag then
    tag = tag:sub(2, -2)
    if label then tags[label] = tag end
    if FORMAT ~= "typst" then return { pandoc.Math("DisplayMath", readable(tex, true)) } end
    local opening = ('#[#set math.equation(numbering: _ => "(%s)");'):format(tag:gsub('["\\]', "\\%0"))
    local formula = pandoc.Math("DisplayMath", readable(tex:gsub("\\tag%*?%s*%b{}", ""), true))
    return { pandoc.Span({
      pandoc.RawInline("typst", opening), formula,
      pandoc.RawInline("typst", "#counter(math.equation).update(n => n - 1)]"),
    }) }
  end
  if is_numbered and not label and not tex:find("\\tag%A") then
    unlabelled = unlabelled + 1
    label = "eq-unlabelled-" .. unlabelled
  end
  local formula = pandoc.Math("DisplayMath", readable(tex, true))
  return label and { formula, pandoc.Space(), pandoc.Str("{#" .. label .. "}") } or { formula }
end

local function equations(tex, label)
  local name, star, body = tex:match("^%s*\\begin{(%a+)(%*?)}(.*)\\end{%1%2}%s*$")
  if EQUATIONS[name] then tex = name == "eqnarray" and body:gsub("&([^&]-)&", "&%1") or body end
  local is_numbered = EQUATIONS[name] and star == "" and name ~= "displaymath"
  if label or count(tex, "\\label%A") < 2 then return equation(tex, label, is_numbered) end
  -- Quarto gives a formula one number, so rows that are cited separately are set separately.
  local set = pandoc.Inlines({})
  for _, row in ipairs((rows(tex))) do
    set:extend(equation(row, nil, is_numbered and not row:find("\\no[nt]")))
    set:insert(pandoc.Space())
  end
  return set
end

local function with_equations(block)
  if not block.content:find_if(function(inline) return inline.mathtype == "DisplayMath" end) then return end
  local inlines, kept, k = block.content, pandoc.Inlines({}), 1
  while inlines[k] do
    if inlines[k].mathtype == "DisplayMath" then
      local at = inlines[k + 1] and inlines[k + 1].t == "Space" and k + 2 or k + 1
      local label = inlines[at] and inlines[at].t == "Str" and inlines[at].text:match("^{#(eq%-[^}]+)}$") or nil
      kept:extend(equations(inlines[k].text, label))
      k = label and at or k
    else
      kept:insert(inlines[k])
    end
    k = k + 1
  end
  block.content = kept
  return block
end

local function reference(tex)
  local command, name = tex:match("^%s*\\(%a*ref)%s*{([^{}]*)}%s*$")
  return name and pandoc.Span({}, { class = "lab-reference", command = command, label = name })
end

local function formula_in(raw)
  local is_equation = raw.format:find("tex$") and EQUATIONS[raw.text:match("^\\begin{(%a+)")]
  return is_equation and pandoc.Math("DisplayMath", raw.text)
end

local function heading(header)
  if header.identifier ~= "" then header.identifier = labelled("sec", header.identifier) end
  return header
end

local function paragraph(blocks)
  return pandoc.Para(pandoc.utils.blocks_to_inlines(blocks, { pandoc.Space() }))
end

local function figure(shown)
  local images = pandoc.Inlines({})
  shown.content:walk({ Image = function(image) images:insert(pandoc.Image({}, image.src, "", image.attr)) end })
  if #shown.caption.long == 0 or #images == 0 then return shown.content .. shown.caption.long end
  unlabelled = unlabelled + 1
  local label = labelled("fig", shown.identifier ~= "" and shown.identifier or "unlabelled-" .. unlabelled)
  return pandoc.Div({ pandoc.Para(images), paragraph(shown.caption.long) }, { id = label })
end

-- Pandoc puts a table's label on a div around it, where Quarto also expects the caption.
local function float(div)
  local grid = div.content[1]
  if div.identifier == "" or not grid or grid.t ~= "Table" then return end
  local caption = paragraph(grid.caption.long)
  grid.caption = pandoc.Caption()
  return pandoc.Div({ grid, caption }, { id = labelled("tbl", div.identifier) })
end

-- Any other LaTeX, of which a command that Pandoc does not know is shown as typed.
local function converted(tex)
  local is_read, document = pcall(pandoc.read, tex, "latex+raw_tex-auto_identifiers")
  if not is_read then return pandoc.Blocks(pandoc.Plain(pandoc.Inlines(tex))) end
  local function unknown(raw)
    if raw.text:find("^\\label") or raw.text:find("^\\centering") or raw.text:find("^\\[vh]space") then return {} end
    return reference(raw.text) or pandoc.Span(pandoc.Inlines(raw.text))
  end
  return document.blocks:walk({
    Cite = function(cite) return pandoc.Cite("[@" .. cite.citations[1].id .. "]", cite.citations), false end,
    RawInline = unknown,
    RawBlock = function(raw) return pandoc.Plain(unknown(raw)) end,
    traverse = "topdown",
  }):walk({ Figure = figure, Div = float, Header = heading })
end

local PAGE_BREAKS = { typst = "#pagebreak(weak: true)", openxml = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>' }

local function raw_block(raw)
  if raw.format ~= "tex" then return end
  local command = raw.text:match("^\\(%a+)")
  if formula_in(raw) then return pandoc.Para(formula_in(raw)) end
  if command == "newpage" or command == "clearpage" or command == "pagebreak" then
    local format = FORMAT == "docx" and "openxml" or "typst"
    return pandoc.Blocks(pandoc.RawBlock(format, PAGE_BREAKS[format])) .. converted(raw.text:sub(#command + 2))
  end
  return converted(raw.text)
end

local function raw_inline(raw)
  if raw.format ~= "tex" then return end
  if raw.text:find("^\\noindent") or raw.text:find("^\\%a*page") then return {} end
  if raw.text:find("^\\q?quad") then return pandoc.Str("\u{2003}") end
  local inlines = formula_in(raw) or reference(raw.text) or pandoc.utils.blocks_to_inlines(converted(raw.text))
  return pandoc.Inlines(inlines) .. pandoc.Inlines(raw.text:match("%s*$"))
end

local function inline_formula(formula)
  if formula.mathtype == "InlineMath" then
    return reference(formula.text) or pandoc.Math("InlineMath", readable(formula.text))
  end
end

local function cited(span)
  if not span.classes:includes("lab-reference") then return end
  local name, command = span.attributes.label, span.attributes.command
  local label = labels[name] or quarto_label("eq", name)
  local mode = (command == "ref" or command == "eqref") and "SuppressAuthor" or "NormalCitation"
  local number = tags[label] and pandoc.Str(tags[label]) or pandoc.Cite("@" .. label, { pandoc.Citation(label, mode) })
  return command == "eqref" and { pandoc.Str("("), number, pandoc.Str(")") } or number
end

local function tagged(cite)
  local tag = #cite.citations == 1 and tags[cite.citations[1].id]
  return tag and pandoc.Str("(" .. tag .. ")") or nil
end

function Pandoc(document)
  return document
    :walk({ RawInline = raw_inline, RawBlock = raw_block })
    :walk({ Math = inline_formula, Para = with_equations, Plain = with_equations })
    :walk({ Span = cited, Cite = tagged })
end
