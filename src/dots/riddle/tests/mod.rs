mod generator;
mod plain;
mod solver;
