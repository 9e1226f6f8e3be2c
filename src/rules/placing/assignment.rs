//! How many pieces can be on right targets at once: a maximum bipartite matching, found by augmenting paths.

/// The largest number of `pieces` that can each be given a target that it fits.
///
/// `fitting_targets` is indexed by piece, and `room` says how many pieces each target takes.
pub fn most_placed(pieces: impl Iterator<Item = usize>, fitting_targets: &[Vec<usize>], room: &[usize]) -> usize {
    let mut assignment = Assignment { fitting_targets, room, assigned: vec![Vec::new(); room.len()] };
    for piece in pieces {
        let mut visited = vec![false; room.len()];
        assignment.try_assign(piece, &mut visited);
    }
    assignment.assigned.iter().map(Vec::len).sum()
}

struct Assignment<'a> {
    fitting_targets: &'a [Vec<usize>],
    room: &'a [usize],
    /// For each target, the pieces that have been given it so far.
    assigned: Vec<Vec<usize>>,
}

impl Assignment<'_> {
    /// Gives `piece` a target that is not yet `visited`, moving other pieces on to make room if it has to.
    fn try_assign(&mut self, piece: usize, visited: &mut [bool]) -> bool {
        for &target in &self.fitting_targets[piece] {
            if visited[target] {
                continue;
            }
            visited[target] = true;
            if self.assigned[target].len() < self.room[target] {
                self.assigned[target].push(piece);
                return true;
            }
            for position in 0..self.assigned[target].len() {
                let occupant = self.assigned[target][position];
                if self.try_assign(occupant, visited) {
                    self.assigned[target][position] = piece;
                    return true;
                }
            }
        }
        false
    }
}
