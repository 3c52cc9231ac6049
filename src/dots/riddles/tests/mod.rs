mod brute_force;
mod built_in;
mod generator;
mod sample;
mod solver;
