ARG BASE_IMAGE=mcr.microsoft.com/dotnet/sdk:10.0

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
