//! The two things that the fit asks of a sparse, positive definite matrix.

const MOST_ROUNDS: usize = 200;
/// Newton's method needs only a rough step, since it takes another.
const CLOSE_ENOUGH: f64 = 1e-6;

pub(super) struct Symmetric {
    pub diagonal: Vec<f64>,
    /// A row, a column and a value, for one side of the diagonal. Values in one place add up.
    pub others: Vec<(usize, usize, f64)>,
}

impl Symmetric {
    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<f64> = self.diagonal.iter().zip(vector).map(|(a, b)| a * b).collect();
        for &(row, column, value) in &self.others {
            product[row] += value * vector[column];
            product[column] += value * vector[row];
        }
        product
    }

    fn divided_by_diagonal(&self, vector: &[f64]) -> Vec<f64> {
        vector.iter().zip(&self.diagonal).map(|(a, b)| a / b).collect()
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add_multiple(target: &mut [f64], factor: f64, vector: &[f64]) {
    for (sum, value) in target.iter_mut().zip(vector) {
        *sum += factor * value;
    }
}

/// The vector that `matrix` takes to `wanted`, by conjugate gradients with the diagonal as preconditioner.
pub(super) fn solve(matrix: &Symmetric, wanted: Vec<f64>) -> Vec<f64> {
    let mut solution = vec![0.0; wanted.len()];
    let mut residual = wanted;
    let mut direction = matrix.divided_by_diagonal(&residual);
    let mut error = dot(&residual, &direction);
    let goal = error * CLOSE_ENOUGH;
    for _ in 0..MOST_ROUNDS {
        if error <= goal {
            break;
        }
        let image = matrix.times(&direction);
        let length = error / dot(&direction, &image);
        add_multiple(&mut solution, length, &direction);
        add_multiple(&mut residual, -length, &image);

        let mut next_direction = matrix.divided_by_diagonal(&residual);
        let next_error = dot(&residual, &next_direction);
        add_multiple(&mut next_direction, next_error / error, &direction);
        (direction, error) = (next_direction, next_error);
    }
    solution
}

/// The rows of the lower triangle L with L·Lᵀ = `matrix`.
fn cholesky(matrix: &Symmetric) -> Vec<Vec<f64>> {
    let mut rows: Vec<Vec<f64>> = (0..matrix.diagonal.len()).map(|row| vec![0.0; row + 1]).collect();
    for &(row, column, value) in &matrix.others {
        rows[row.max(column)][row.min(column)] += value;
    }
    for index in 0..rows.len() {
        let (done, rest) = rows.split_at_mut(index);
        let row = &mut rest[0];
        for (column, above) in done.iter().enumerate() {
            row[column] = (row[column] - dot(&row[..column], above)) / above[column];
        }
        row[index] = (matrix.diagonal[index] - dot(&row[..index], &row[..index])).sqrt();
    }
    rows
}

/// Each entry is the squared length of a column of L⁻¹.
pub(super) fn diagonal_of_inverse(matrix: &Symmetric) -> Vec<f64> {
    let rows = cholesky(matrix);
    let mut entries = Vec::new();
    for first in 0..rows.len() {
        // The column is 0 above the diagonal, and is kept from there down.
        let mut column = vec![1.0 / rows[first][first]];
        for (index, row) in rows.iter().enumerate().skip(first + 1) {
            column.push(-dot(&row[first..index], &column) / row[index]);
        }
        entries.push(dot(&column, &column));
    }
    entries
}
