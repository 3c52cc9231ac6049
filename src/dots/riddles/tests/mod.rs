mod brute_force;
mod built_in;
mod generator;
mod recoloring;
mod sample;
mod solver;
