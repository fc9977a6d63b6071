ARG BASE_IMAGE=python:3.11-trixie

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
ENV PIP_NO_CACHE_DIR=1
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
