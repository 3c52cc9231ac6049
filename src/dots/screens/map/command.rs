//! What can be asked of the map.

#[derive(Clone, Debug)]
pub enum Command {
    Play(usize),
    /// Each shows its trail, or brings its marker back into sight.
    Journey,
    Riddles,
    FreePlay,
    MyLevels,
    Guide,
}
