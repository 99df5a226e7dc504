// Measures what may be too wide, for widths.css, and marks each edge behind which there is more.
addEventListener("load", async () => {
  await document.fonts.ready;
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;

  // HTML of the author's own, which web.lua cannot see into.
  const blocks = document.querySelectorAll("main :is(div, p, table):not(.scrolls, .scrolls *, #explorer, #explorer *)");
  for (const block of [...blocks].reverse()) {
    if (block.offsetWidth <= block.closest("main").clientWidth + 1 && !overflows(block)) continue;
    const box = Object.assign(document.createElement("div"), { className: "scrolls" });
    block.replaceWith(box);
    box.append(block);
  }

  const contents = [...document.querySelectorAll(".scrolls > *")];
  const squeezed = contents.filter((content) => !overflows(content.parentNode)); // to find their least width
  for (const content of squeezed) content.classList.add("squeezed");
  const widths = contents.map((content) => Math.max(content.scrollWidth, content.getBoundingClientRect().width));
  contents.forEach((content, k) => {
    content.classList.remove("squeezed");
    content.style.setProperty("--needs", `${widths[k]}px`);
  });

  function mark({ target: box }) {
    box.classList.toggle("more-left", box.scrollLeft > 1);
    box.classList.toggle("more-right", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  }
  const resizes = new ResizeObserver((entries) => entries.forEach(mark));
  for (const box of document.querySelectorAll(".scrolls, pre")) {
    resizes.observe(box);
    box.addEventListener("scroll", mark);
  }
});
