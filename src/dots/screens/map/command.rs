//! What can be asked of the map.

#[derive(Clone, Debug)]
pub enum Command {
    Play(usize),
    /// Brings the marker back into sight.
    Journey,
    FreePlay,
    MyLevels,
    Guide,
}
