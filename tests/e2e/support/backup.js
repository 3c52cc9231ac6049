// Export and import, from the home and back to it.

export async function exportBackup(arcade) {
  await arcade.press("Settings");
  const backup = await arcade.download(() => arcade.press("Export"));
  await arcade.key("Escape");
  return backup;
}

export async function importBackup(arcade, backup) {
  await arcade.press("Settings");
  await arcade.upload(backup, () => arcade.press("Import"));
  await arcade.untilScreen("launcher");
}
