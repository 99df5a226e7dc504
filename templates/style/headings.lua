-- Numbers headings 一、（一）1. or not at all, and keeps the references to them working.

local DIGITS = { "一", "二", "三", "四", "五", "六", "七", "八", "九" }

local function chinese(number)
  if number >= 100 then return tostring(number) end
  local tens = number // 10
  return (tens > 1 and DIGITS[tens] or "") .. (tens > 0 and "十" or "") .. (DIGITS[number % 10] or "")
end

local function mark(level, number)
  local form = ({ "%s、", "（%s）", "%s. " })[level] or "（%s）"
  return form:format(level <= 2 and chinese(number) or number)
end

function Pandoc(document)
  local depth = tonumber(pandoc.utils.stringify(document.meta["numbered-depth"]))
  local counts, names = {}, {}

  local function numbered(heading)
    local level, label = heading.level, heading.identifier
    if level > depth or heading.classes:includes("unnumbered") then
      names[label] = { title = heading.content:clone() }
    elseif document.meta["chinese-headings"] then
      counts[level] = (counts[level] or 0) + 1
      for deeper = level + 1, 6 do counts[deeper] = nil end
      local rest = ""
      for above = 2, level do rest = rest .. (counts[above] and mark(above, counts[above]):gsub("%. ", "") or "") end
      names[label] = { chapter = chinese(counts[1] or 1), rest = rest }
      heading.content:insert(1, pandoc.Str(mark(level, counts[level])))
    else
      return nil
    end
    if not heading.classes:includes("unnumbered") then heading.classes:insert("unnumbered") end
    return heading
  end

  -- Quarto would cite its own number, and Typst refuses to cite a heading that has none.
  local function linked(cite)
    local parts, is_ours = pandoc.Inlines({}), false
    for _, cited in ipairs(cite.citations) do
      local label = cited.id:gsub("^Sec", "sec")
      local name = label:match("^sec%-") and names[label]
      if #parts > 0 then parts:extend(pandoc.Inlines(document.meta.chinese and "、" or ", ")) end
      if name then
        local form = (cited.mode == "SuppressAuthor" or #cited.prefix > 0) and "%s%s" or "第%s节%s"
        local text = name.title and { pandoc.Str("“") } .. name.title .. { pandoc.Str("”") } or form:format(name.chapter, name.rest)
        parts:extend(cited.prefix .. { pandoc.Link(text, "#" .. label) } .. cited.suffix)
        is_ours = true
      else
        parts:insert(pandoc.Cite("@" .. cited.id, { cited }))
      end
    end
    return is_ours and parts or nil
  end

  return document:walk({ Header = numbered }):walk({ Cite = linked })
end
