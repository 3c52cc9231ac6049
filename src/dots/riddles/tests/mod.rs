mod built_in;
mod generator;
mod plain;
mod solver;
