cmake_minimum_required(VERSION 3.22)
project(tileway VERSION 0.1.0 LANGUAGES CXX)

add_subdirectory(src)
