# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/opt/mysterium
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-default-groups --no-install-project
COPY README.md LICENSE ./
COPY service service
COPY adapters adapters
COPY workers workers
COPY cli cli
RUN uv sync --frozen --no-default-groups --no-editable

FROM python:3.11-slim
RUN useradd --system --create-home mysterium
COPY --from=build /opt/mysterium /opt/mysterium
ENV PATH=/opt/mysterium/bin:$PATH
USER mysterium
WORKDIR /home/mysterium
ENTRYPOINT ["mysterium"]
