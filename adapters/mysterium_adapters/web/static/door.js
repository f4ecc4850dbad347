// The forms work without this. It adds the time zone, for games over days.

for (const field of document.getElementsByName("zone")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

// Enter presses a form's first button, which is not the one that a room's name is for.
document.getElementById("title")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.target.form.querySelector('[value="new"]').click();
});
